import { dailyPuzzle } from "../analysis/daily.ts";
import { Solver } from "../search/solver.ts";
import { Sitting } from "./sitting.ts";

/** A puzzle's pool is small, so the perfect host needs no limit, and gives everyone the same answers. */
export async function startDaily(date: string): Promise<Sitting> {
  return new Sitting(await dailyPuzzle(date), "perfect", new Solver());
}
