import { need, needFunction } from "../basics/arguments.ts";

/** What is proven of a pool's par: it is at least `low` and at most `high`. */
export interface Par {
  readonly low: number;
  readonly high: number;
  /** Whether the two meet, so that either is the par. */
  readonly proven: boolean;
  /** A guess that holds the misses to `high`. Absent when one word is left. */
  readonly letter: string | undefined;
}

/** How far a piece of thinking has come. */
export interface Progress {
  /** The positions examined so far. */
  readonly nodes: number;
  /** The bounds so far, while a par is being sought. */
  readonly par?: Par | undefined;
}

/** Hears of progress about every millisecond, and returns true to stop the thinking. */
export type Stop = (progress: Progress) => boolean;

/** Called as each piece of thinking starts: a move, a hint, one move's review. */
export type Limit = () => Stop;

export const noLimit: Limit = () => () => false;

/** Allows each piece of thinking so many seconds. The engine has no clock, so pass one in milliseconds, such as `Date.now`. */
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

/** Allows each piece of thinking so many positions. Unlike a limit in seconds, it gives the same result on every machine. */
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

/** Whether the limit is one on work. */
export function isRepeatable(limit: Limit): boolean {
  return "isRepeatable" in limit;
}

function needAmount(amount: number, name: string, onProgress: unknown): void {
  need(typeof amount === "number" && !Number.isNaN(amount), name, "a number", amount);
  if (onProgress !== undefined) needFunction(onProgress, "onProgress");
}

/** What the front ends allow a move or a hint: about two seconds. */
export const DEFAULT_WORK = 150_000;
