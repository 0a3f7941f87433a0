import { countedMisses } from "../basics/text.ts";
import type { Host } from "../game/game.ts";
import type { Difficulty } from "../players/difficulty.ts";
import { needSolver, Solver } from "../search/solver.ts";
import type { Sitting } from "../sitting/sitting.ts";
import { type Start, startSitting } from "../sitting/start.ts";
import type { WordList } from "../words/word-list.ts";
import type { Io } from "./io.ts";
import { askForDifficulty, askForLength } from "./questions.ts";

/** Settings for `runGame`. If an option gives the answer to a question, that question is not asked. */
export interface RunGameOptions {
  readonly debug?: boolean | undefined;
  readonly length?: number | undefined;
  /** The name of a difficulty, or the number of misses allowed. */
  readonly difficulty?: Difficulty | number | undefined;
  /** A host or its name. Default: the greedy host. */
  readonly host?: Host | string | undefined;
  /** Decides which of the pool's words is shown. */
  readonly seed?: string | undefined;
  /** The solver for hints and for the `fair` difficulty. The default is a new one with no limit. */
  readonly solver?: Solver | undefined;
}

/** Asks for the length and the difficulty, unless the options give them. */
export async function askToStart(list: WordList, io: Io, options: RunGameOptions): Promise<Sitting> {
  const { host, seed = "", solver = new Solver() } = options;
  needSolver(solver);
  const length = options.length ?? (await askForLength(io, list.lengths));
  const difficulty = options.difficulty ?? (await askForDifficulty(io, true));
  return warnIfUnproven(startSitting(list, { length, difficulty, host, seed }, solver), io);
}

/** Returns the new sitting, after warning the player if its `fair` number of misses is not proven to be the fewest. */
export function warnIfUnproven({ sitting, unproven }: Start, io: Io): Sitting {
  const misses = countedMisses(sitting.game.misses);
  if (unproven) io.say(`${misses} guarantee a win, but that fewer would not is unproven`, "notice");
  return sitting;
}
