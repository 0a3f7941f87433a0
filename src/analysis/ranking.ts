import type { ArenaResult } from "./match.ts";

/** A guesser's results over all its matches. Each match counts the same, however many games it has. */
export interface Rank {
  /** From 1. Guessers with equal results share a place. */
  readonly place: number;
  readonly guesser: string;
  readonly winRate: number;
  readonly meanMisses: number;
  readonly forfeits: number;
}

/** Orders the guessers by their share of wins, then by fewer forfeits, and then by fewer misses. */
export function ranking(results: readonly ArenaResult[]): Rank[] {
  const totals = [...new Set(results.map(({ guesser }) => guesser))].map((guesser) => {
    const own = results.filter((result) => result.guesser === guesser);
    const sum = (key: "winRate" | "meanMisses" | "forfeits") => own.reduce((total, result) => total + result[key], 0);
    return {
      guesser,
      winRate: sum("winRate") / own.length,
      meanMisses: sum("meanMisses") / own.length,
      forfeits: sum("forfeits"),
    };
  });
  const bestFirst = (a: Omit<Rank, "place">, b: Omit<Rank, "place">) =>
    b.winRate - a.winRate || a.forfeits - b.forfeits || a.meanMisses - b.meanMisses;
  return totals
    .sort(bestFirst)
    .map((total) => ({ place: 1 + totals.findIndex((other) => bestFirst(other, total) === 0), ...total }));
}
