import { dailyPuzzle } from "../analysis/daily.ts";
import { Solver } from "../search/solver.ts";
import { Sitting } from "./sitting.ts";

/** Its pool is small, so its perfect host needs no limit and answers alike for everyone. */
export async function startDaily(date: string): Promise<Sitting> {
  return new Sitting(await dailyPuzzle(date), "perfect", new Solver());
}
