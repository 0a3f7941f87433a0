import { openingPosition } from "../game/position.ts";
import type { Solver } from "../search/solver.ts";
import type { WordList } from "../words/word-list.ts";

export const DIFFICULTIES = ["hard", "easy", "fair"] as const;

/** `hard` allows 8 misses, `easy` 12, and `fair` the fewest with which a win can be guaranteed. */
export type Difficulty = "hard" | "easy" | "fair";

export const FIXED_MISSES = { hard: 8, easy: 12 } as const;

/** Out of time, `fair` is the fewest misses known to be enough, and is marked unproven. */
export function allowedMisses(
  difficulty: Difficulty | number,
  list: WordList,
  length: number,
  solver: Solver,
): { misses: number; unproven: boolean } {
  if (typeof difficulty === "number") return { misses: difficulty, unproven: false };
  if (difficulty !== "fair") return { misses: FIXED_MISSES[difficulty], unproven: false };
  const par = solver.par(openingPosition(list, length).pool);
  return { misses: par.high + 1, unproven: !par.proven };
}
