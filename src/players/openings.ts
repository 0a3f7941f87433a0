// The first guess on a bundled list takes the longest search and is always the same, so the build computes it.
// It also plays out the games that set the `even` difficulty.
import type { Position } from "../game/position.ts";
import type { Par } from "../search/limit.ts";
import type { WordList } from "../words/word-list.ts";
import { OPENINGS } from "./openings-table.ts";

/** A proven par, with the commonest letter that keeps it. */
type KnownPar = Par & { readonly letter: string };

export function bundledPar(list: WordList, length: number): KnownPar | undefined {
  const opening = storedOpening(list, length);
  return opening && { low: opening[0], high: opening[0], proven: true, letter: opening[1] };
}

export function bundledEvenMisses(list: WordList, length: number): number | undefined {
  return storedOpening(list, length)?.[2];
}

function storedOpening(list: WordList, length: number) {
  return list.isBundled ? OPENINGS[list.name]?.lengths[length] : undefined;
}

/** The precomputed par of a position. It is undefined once a letter has been guessed, or if any word is left out. */
export function knownPar({ list, pool, guessed }: Position): KnownPar | undefined {
  const isOpening = guessed.length === 0 && pool.size === pool.table.words.length;
  return isOpening ? bundledPar(list, pool.table.length) : undefined;
}
