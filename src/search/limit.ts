import { need, needFunction } from "../basics/arguments.ts";

/** What is proven of a pool's par: it is at least `low` and at most `high`. */
export interface Par {
  readonly low: number;
  readonly high: number;
  /** Whether `low` equals `high`, so that the par is known exactly. */
  readonly proven: boolean;
  /** A guess that guarantees at most `high` misses. It is undefined when only one word is left. */
  readonly letter: string | undefined;
}

/** How far a search has come. */
export interface Progress {
  /** The positions examined so far. */
  readonly nodes: number;
  /** The bounds found so far, if the search is for a par. */
  readonly par?: Par | undefined;
}

/** Is called with the progress about every millisecond, and returns true to stop the search. */
export type Stop = (progress: Progress) => boolean;

/** Is called at the start of each task (a move, a hint or the review of one move), and returns that task's `Stop`. */
export type Limit = () => Stop;

export const noLimit: Limit = () => () => false;

/**
 * Allows each task this many seconds. The engine has no clock, so pass a function that gives the time in milliseconds,
 * such as `Date.now`.
 */
export function timeLimit(seconds: number, now: () => number, onProgress?: (progress: Progress) => void): Limit {
  needAmount(seconds, "seconds", onProgress);
  needFunction(now, "now");
  return () => {
    const deadline = now() + 1000 * seconds;
    return (progress) => {
      onProgress?.(progress);
      return now() >= deadline;
    };
  };
}

/** Allows each task this many positions. Unlike a time limit, it gives the same result on every machine. */
export function workLimit(nodes: number, onProgress?: (progress: Progress) => void): Limit {
  needAmount(nodes, "nodes", onProgress);
  const limit: Limit = () => {
    let start: number | undefined;
    return (progress) => {
      onProgress?.(progress);
      start ??= progress.nodes;
      return progress.nodes - start >= nodes;
    };
  };
  return Object.assign(limit, { isRepeatable: true });
}

/** Whether the limit was made by `workLimit`, and so gives the same result every time. */
export function isRepeatable(limit: Limit): boolean {
  return "isRepeatable" in limit;
}

function needAmount(amount: number, name: string, onProgress: unknown): void {
  need(typeof amount === "number" && !Number.isNaN(amount), name, "a number", amount);
  if (onProgress !== undefined) needFunction(onProgress, "onProgress");
}

/** The positions that the command and the browser allow for a move or a hint. They take about two seconds. */
export const DEFAULT_WORK = 150_000;
