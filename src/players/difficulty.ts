import { need } from "../basics/arguments.ts";
import { openingPositions } from "../game/position.ts";
import type { Par } from "../search/limit.ts";
import type { Solver } from "../search/solver.ts";
import { checkLength, type WordList } from "../words/word-list.ts";
import { bundledPar } from "./openings.ts";

export const DIFFICULTIES = ["hard", "easy", "fair"] as const;

/** `hard` allows 8 misses, `easy` 12, and `fair` the fewest with which a win can be guaranteed. */
export type Difficulty = "hard" | "easy" | "fair";

export const FIXED_MISSES = { hard: 8, easy: 12 } as const;

/** How many misses a game allows. */
export interface Allowance {
  readonly misses: number;
  /** True if the solver reached its limit. This many misses still guarantee a win, but fewer might too. */
  readonly unproven: boolean;
}

/** The solver is needed only for `fair` on a list that is not bundled. */
export function allowedMisses(
  difficulty: Difficulty | number,
  list: WordList,
  length: number,
  solver?: Solver,
): Allowance {
  if (typeof difficulty === "number") return { misses: difficulty, unproven: false };
  need(DIFFICULTIES.includes(difficulty), "difficulty", "hard, easy, fair or a number of misses", difficulty);
  return difficulty === "fair"
    ? fairAllowance(list, length, solver)
    : { misses: FIXED_MISSES[difficulty], unproven: false };
}

export function fairAllowance(list: WordList, length: number, solver?: Solver): Allowance {
  checkLength(length, list.lengths);
  const par = bundledPar(list, length) ?? lengthPar(list, length, solver!);
  return { misses: par.high + 1, unproven: !par.proven };
}

/** The par of a length is the greatest par among its shapes. */
export function lengthPar(list: WordList, length: number, solver: Solver): Par {
  const stop = solver.begin();
  const pools = openingPositions(list, length).map(({ pool }) => pool);
  return solver.worstParUntil(pools, stop);
}
