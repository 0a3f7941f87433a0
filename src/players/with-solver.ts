// The library's functions that make or check a solver. They stand apart from the hosts and the difficulties, which the
// browser's first screen imports and which must not bring the search with them.
import { need } from "../basics/arguments.ts";
import type { Host } from "../game/game.ts";
import { needSolver, Solver } from "../search/solver.ts";
import { needList, type WordList } from "../words/word-list.ts";
import { type Allowance, fairAllowance } from "./difficulty.ts";
import { hostRow, uncheckedPerfectHost } from "./hosts.ts";

/** Keeps the family that forces most misses, counting no further than the misses left. */
export function perfectHost(solver: Solver): Host {
  needSolver(solver);
  return uncheckedPerfectHost(solver);
}

/**
 * A host by its name, such as `sly` or `byu`. Only `perfect` uses the solver.
 * @throws {HangmanError} if there is no such host.
 */
export function hostNamed(name: string, solver: Solver = new Solver()): Host {
  need(typeof name === "string", "name", "a host's name", name);
  return hostRow(name).make(solver);
}

/**
 * The fewest misses with which a win can be guaranteed at a length, against any host: its par + 1.
 * @throws {HangmanError} if no word has the length.
 */
export function fairMisses(list: WordList, length: number, solver: Solver = new Solver()): Allowance {
  needList(list);
  needSolver(solver);
  return fairAllowance(list, length, solver);
}
