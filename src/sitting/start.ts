import { createChance } from "../basics/chance.ts";
import { type GameSettings, type Host, newGame } from "../game/game.ts";
import { allowedMisses, type Difficulty } from "../players/difficulty.ts";
import { DEFAULT_HOST } from "../players/hosts.ts";
import type { Solver } from "../search/solver.ts";
import type { WordList } from "../words/word-list.ts";
import { Sitting } from "./sitting.ts";

/** Shorter words can hardly be won, and longer ones hardly lost. */
const PLEASANT_LENGTHS = { least: 5, most: 10 };

/** What a person chooses, whichever entries are then played. */
export interface Rules {
  readonly difficulty: Difficulty | number;
  readonly host?: string | Host | undefined;
}

export interface StartOptions extends Rules, Pick<GameSettings, "shape" | "leftOut"> {
  readonly seed: string;
  /** By default the seed draws one. */
  readonly length?: number | undefined;
  /** Recent answers, as the game's `currentWord` has them. They stay out of the pool, unless nothing else is left. */
  readonly recent?: readonly string[] | undefined;
}

export interface Start {
  readonly sitting: Sitting;
  /** The fair number of misses guarantees a win, but that fewer would not is unproven. */
  readonly unproven: boolean;
}

export function startSitting(list: WordList, options: StartOptions, solver?: Solver): Start {
  const { difficulty, host = DEFAULT_HOST, seed, shape, recent = [], length = drawLength(list, seed) } = options;
  const { misses, unproven } = allowedMisses(difficulty, list, length, solver);
  const hasOthers = list.words(length).some((word) => !recent.includes(word));
  const leftOut = options.leftOut ?? (hasOthers ? recent : []);
  return { sitting: new Sitting(newGame(list, { length, misses, seed, shape, leftOut }), host, solver), unproven };
}

function drawLength({ lengths }: WordList, seed: string): number {
  const pleasant = lengths.filter((length) => length >= PLEASANT_LENGTHS.least && length <= PLEASANT_LENGTHS.most);
  return createChance(`${seed}/length`).pick(pleasant.length > 0 ? pleasant : lengths);
}
