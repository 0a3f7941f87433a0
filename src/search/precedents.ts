import { mix } from "../basics/hash.ts";
import { bitCount } from "../words/word-table.ts";
import type { Census } from "./census.ts";
import { isExact, type LetterSet, lowestBit } from "./letter-set.ts";
import type { Proof } from "./refutations.ts";
import type { WordIndex } from "./word-index.ts";

// A shelf serves one pattern. Its head names the pattern outright, by one word and the letters shown of it.
const WORD = 0;
const SHARED = 1;
const COUNT = 2;
const HEAD = 3;
// Then come its entries, the newest overwriting the oldest.
const WITNESS = 0;
const KEYS = 1;
const MISSES = 2;
const ENTRY = 3;
const ENTRIES_PER_SHELF = 256;
const SHELF = HEAD + ENTRY * ENTRIES_PER_SHELF;
const NO_SHELF = -1;

export const SHELF_BYTES = 4 * SHELF;

/**
 * Proofs of loss, filed by pattern. The cache recognises only the very same pool, but a proof holds for any pool
 * of its pattern that still has its keys, at the price of one miss for each other letter of the witness that is gone.
 */
export class Precedents {
  readonly #shelves: Int32Array;

  constructor(shelfCount: number) {
    this.#shelves = new Int32Array(shelfCount * SHELF);
  }

  clear(): void {
    for (let shelf = 0; shelf < this.#shelves.length; shelf += SHELF) {
      // Writing to a shelf that was never used would only make the system find memory for it.
      if (this.#shelves[shelf + COUNT] !== 0) this.#shelves.fill(0, shelf, shelf + HEAD);
    }
  }

  /** Whether a precedent shows the pool to be lost; if so, the proof is written. `word` is any of the pool's. */
  lose(index: WordIndex, word: number, { shared, letters }: Census, misses: number, proof: Proof): boolean {
    const shelves = this.#shelves;
    const shelf = this.#shelfFor(index, word, shared);
    if (shelf === NO_SHELF || !this.#serves(shelf, index, word, shared)) return false;
    const count = Math.min(shelves[shelf + COUNT]!, ENTRIES_PER_SHELF);
    for (let entry = shelf + HEAD + ENTRY * (count - 1); entry > shelf; entry -= ENTRY) {
      if (shelves[entry + KEYS]! & ~letters) continue;
      if (shelves[entry + MISSES]! - bitCount(shelves[entry + WITNESS]! & ~letters) < misses) continue;
      proof.witness = shelves[entry + WITNESS]! & letters;
      proof.keys = shelves[entry + KEYS]!;
      return true;
    }
    return false;
  }

  add(index: WordIndex, word: number, { shared }: Census, misses: number, proof: Proof): void {
    const shelves = this.#shelves;
    const shelf = this.#shelfFor(index, word, shared);
    if (shelf === NO_SHELF || !isExact(proof.witness, index.letters.length)) return;
    if (!this.#serves(shelf, index, word, shared)) {
      shelves[shelf + WORD] = word;
      shelves[shelf + SHARED] = shared;
      shelves[shelf + COUNT] = 0;
    }
    const entry = shelf + HEAD + ENTRY * (shelves[shelf + COUNT]!++ % ENTRIES_PER_SHELF);
    shelves[entry + WITNESS] = proof.witness;
    shelves[entry + KEYS] = proof.keys;
    shelves[entry + MISSES] = misses;
  }

  #shelfFor(index: WordIndex, word: number, shared: LetterSet): number {
    if (this.#shelves.length === 0 || !isExact(shared, index.letters.length)) return NO_SHELF;
    let hash = shared;
    for (let rest = shared; rest !== 0; rest &= rest - 1)
      hash = Math.imul(hash, 31) ^ index.mask(word, lowestBit(rest));
    return ((mix(hash) >>> 2) % (this.#shelves.length / SHELF)) * SHELF;
  }

  #serves(shelf: number, index: WordIndex, word: number, shared: LetterSet): boolean {
    if (this.#shelves[shelf + SHARED] !== shared) return false;
    for (let rest = shared; rest !== 0; rest &= rest - 1) {
      const { ranks } = index.columns[lowestBit(rest)]!;
      if (ranks[word] !== ranks[this.#shelves[shelf + WORD]!]) return false;
    }
    return true;
  }
}
