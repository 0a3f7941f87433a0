// The form in which a course's handout is written down: which calls play a game, and what each call must give.
import type { Game } from "../../game/game.ts";
import type { CourseName } from "../../players/courses.ts";
import type { PendingAnswer } from "../answers.ts";
import type { Case } from "../program.ts";
import { type Call, type Outcome, valueText } from "./calls.ts";

export interface Contract {
  readonly course: CourseName;
  /** The function that chooses a family. The checks of its choices are named after it. */
  readonly chooser: string;
  start(testCase: Case): Call[];
  guess(turn: PendingAnswer): Call;
  /** The call that gives the pattern, or a way to tell it from what the guess returned. */
  readonly pattern: Call | ((returned: unknown, turn: PendingAnswer) => unknown);
  /** By the name of its check, what must hold at the start of a game and after each guess. */
  readonly probes: Readonly<Record<string, (moment: Moment) => Expectation | undefined>>;
  /** Probing only at the start and the end of a game saves most of the calls. */
  readonly probesOnlyEnds?: boolean;
  /** By the name of their check, calls outside any game. */
  readonly examples?: Readonly<Record<string, readonly Example[]>>;
  readonly variants?: readonly Variant[];
}

export interface Moment {
  readonly testCase: Case;
  readonly game: Game;
  /** The guess that was just answered. */
  readonly turn?: PendingAnswer;
  /** No guess follows. */
  readonly isLast: boolean;
}

export interface Expectation {
  /** Without a call, it is about what the guess itself returned. */
  readonly call?: Call;
  /** Words that follow "It should". */
  readonly wanted: string;
  accepts(outcome: Outcome): boolean;
}

export interface Example extends Expectation {
  readonly call: Call;
  readonly after?: readonly Call[];
}

/** The same games, started in another way. All that goes wrong only then counts against one check. */
export interface Variant extends Pick<Contract, "course" | "start"> {
  readonly check: string;
  /** A check that must have passed first. */
  readonly needs?: string;
}

export function returnsSuch(description: string, isRight: (value: unknown) => boolean): Expectation {
  return { wanted: `return ${description}`, accepts: (outcome) => outcome.is === "returned" && isRight(outcome.value) };
}

/** Values are compared after `normalised`, which takes out the differences that do not matter. */
export function returns(wanted: unknown, normalised = (value: unknown) => value): Expectation {
  const text = (value: unknown) => JSON.stringify(normalised(value));
  return returnsSuch(valueText(wanted), (value) => text(value) === text(wanted));
}

export const inAnyOrder = (value: unknown): unknown => (Array.isArray(value) ? value.toSorted() : value);

export function throws(type: string): Expectation {
  return { wanted: `throw ${type}`, accepts: (outcome) => outcome.is === "threw" && outcome.types.includes(type) };
}

/** How often the latest guess shows in the pattern. */
export function timesShown({ game, turn }: Moment): Expectation | undefined {
  return turn && returns([...game.pattern].filter((place) => place === turn.letter).length);
}

/** The misses of every game that a driver plays. */
export const MISSES = 7;
