import type { ComponentType } from "preact";
import { t } from "../platform/text.ts";
import { PlayScreen } from "../play/play-screen.tsx";

/** `rest` is what follows the screen's own path in the address: `abc/d` in `#/game/abc/d`. */
export type Screen = ComponentType<{ rest: string }>;

export interface Route {
  /** The first step of the address. Addresses are shared and bookmarked, so a path is for good. */
  readonly path: string;
  title(): string;
  readonly isTab?: boolean;
  /** Its addresses are sent to others, and never end in punctuation of their own. */
  readonly isShared?: boolean;
  /** It has no way to the other screens, one of which is the solver. */
  readonly isForPupils?: boolean;
  /** Only the first screen comes with the page. Any other is fetched when first shown, with the styles that it imports. */
  readonly screen: Screen | { load(): Promise<Screen> };
}

export const ROUTES: readonly Route[] = [
  { path: "", title: () => t("Play"), isTab: true, screen: PlayScreen },
  {
    path: "daily",
    isShared: true,
    title: () => t("Daily"),
    isTab: true,
    screen: { load: async () => (await import("../daily/daily-screen.tsx")).DailyScreen },
  },
  {
    path: "solver",
    isShared: true,
    title: () => t("Solver"),
    isTab: true,
    screen: { load: async () => (await import("../solver/solver-screen.tsx")).SolverScreen },
  },
  {
    path: "words",
    title: () => t("Words"),
    isTab: true,
    screen: { load: async () => (await import("./words-screen.tsx")).WordsScreen },
  },
  {
    path: "scores",
    title: () => t("Scores"),
    isTab: true,
    screen: { load: async () => (await import("./scores-with-streak.tsx")).ScoresWithStreak },
  },
  {
    path: "round",
    title: () => t("Round"),
    screen: { load: async () => (await import("../classroom/round-screen.tsx")).RoundScreen },
  },
  {
    path: "class",
    isShared: true,
    isForPupils: true,
    title: () => t("Class"),
    screen: { load: async () => (await import("../classroom/class-screen.tsx")).ClassScreen },
  },
  {
    path: "join",
    isShared: true,
    isForPupils: true,
    title: () => t("Class"),
    screen: { load: async () => (await import("../classroom/join-screen.tsx")).JoinScreen },
  },
  {
    path: "teach",
    title: () => t("Your classes"),
    screen: { load: async () => (await import("../classroom/teach-screen.tsx")).TeachScreen },
  },
  {
    path: "hand-in",
    isShared: true,
    title: () => t("Homework"),
    screen: { load: async () => (await import("../classroom/homework-screen.tsx")).HandInScreen },
  },
  {
    path: "homework",
    title: () => t("Homework"),
    screen: { load: async () => (await import("../classroom/homework-screen.tsx")).HomeworkScreen },
  },
  {
    path: "game",
    isShared: true,
    title: () => t("Review"),
    screen: { load: async () => (await import("./review-screen.tsx")).ReviewScreen },
  },
];
