import type { ComponentType } from "preact";
import { PlayScreen } from "../play/play-screen.tsx";

/** `rest` is what follows the screen's own path in the address: `abc/d` in `#/game/abc/d`. */
export type Screen = ComponentType<{ rest: string }>;

export interface Route {
  /** The first step of the address. Addresses are shared and bookmarked, so a path is for good. */
  readonly path: string;
  readonly title: string;
  readonly isTab?: boolean;
  /** Only the first screen comes with the page. Any other is fetched when first shown, with the styles that it imports. */
  readonly screen: Screen | { load(): Promise<Screen> };
}

export const ROUTES: readonly Route[] = [
  { path: "", title: "Play", isTab: true, screen: PlayScreen },
  {
    path: "daily",
    title: "Daily",
    isTab: true,
    screen: { load: async () => (await import("../daily/daily-screen.tsx")).DailyScreen },
  },
  {
    path: "solver",
    title: "Solver",
    isTab: true,
    screen: { load: async () => (await import("../solver/solver-screen.tsx")).SolverScreen },
  },
  {
    path: "words",
    title: "Words",
    isTab: true,
    screen: { load: async () => (await import("./words-screen.tsx")).WordsScreen },
  },
  {
    path: "scores",
    title: "Scores",
    isTab: true,
    screen: { load: async () => (await import("../scores/scores-screen.tsx")).ScoresScreen },
  },
  {
    path: "round",
    title: "Round",
    screen: { load: async () => (await import("../classroom/round-screen.tsx")).RoundScreen },
  },
  {
    path: "class",
    title: "Class",
    screen: { load: async () => (await import("../classroom/class-screen.tsx")).ClassScreen },
  },
  {
    path: "game",
    title: "Review",
    screen: { load: async () => (await import("../review/review-screen.tsx")).ReviewScreen },
  },
];
