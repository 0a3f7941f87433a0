import { mix } from "../basics/hash.ts";
import type { WordIndex } from "./word-index.ts";

/** Grouping this many words takes a few milliseconds. */
const WORDS_BETWEEN_PAUSES = 4096;

/**
 * Finds the words that become equal when one letter of each is blanked. Each slot of `index.spelling` stands for its
 * word with that letter blanked, and the result gives, for each slot, the first slot that is equal to it.
 *
 * This is the slowest part of preparing a search, so it yields often to let the caller check a time limit.
 */
export function* groupBlankedWords(index: WordIndex): Generator<void, Int32Array> {
  const groups = new BlankedWordTable(index);
  for (let from = 0; from < index.size; from += WORDS_BETWEEN_PAUSES) {
    if (from > 0) yield;
    groups.add(from, Math.min(from + WORDS_BETWEEN_PAUSES, index.size));
  }
  return groups.firstEqual;
}

/** A hash table of slots, with open addressing. */
class BlankedWordTable {
  readonly firstEqual: Int32Array;
  readonly #index: WordIndex;
  readonly #wordOf: Int32Array;
  readonly #hashes: Int32Array;
  readonly #buckets: Int32Array;

  constructor(index: WordIndex) {
    const slots = index.spelling.length;
    this.#index = index;
    this.firstEqual = new Int32Array(slots);
    this.#wordOf = new Int32Array(slots);
    this.#hashes = new Int32Array(slots);
    this.#buckets = new Int32Array(2 ** Math.ceil(Math.log2(2 * slots))).fill(-1);
  }

  add(from: number, to: number): void {
    const { start, spelling } = this.#index;
    const hashes = this.#hashes;
    for (let word = from; word < to; word++) {
      let wholeHash = 0;
      for (let slot = start[word]!; slot < start[word + 1]!; slot++) {
        hashes[slot] = mix(mix(this.#index.mask(word, spelling[slot]!)) + spelling[slot]!);
        wholeHash ^= hashes[slot]!;
      }
      for (let slot = start[word]!; slot < start[word + 1]!; slot++) {
        this.#wordOf[slot] = word;
        hashes[slot]! ^= wholeHash;
        this.firstEqual[slot] = this.#firstEqualTo(slot);
      }
    }
  }

  #firstEqualTo(slot: number): number {
    const buckets = this.#buckets;
    const hash = this.#hashes[slot]!;
    let bucket = hash & (buckets.length - 1);
    for (let other = buckets[bucket]!; other >= 0; other = buckets[bucket]!) {
      if (this.#hashes[other] === hash && this.#areEqual(slot, other)) return other;
      bucket = (bucket + 1) & (buckets.length - 1);
    }
    buckets[bucket] = slot;
    return slot;
  }

  #areEqual(blanked: number, otherBlanked: number): boolean {
    const index = this.#index;
    const { start, spelling } = index;
    const word = this.#wordOf[blanked]!;
    const other = this.#wordOf[otherBlanked]!;
    for (let slot = start[word]!; slot < start[word + 1]!; slot++) {
      const counterpart = spelling[slot === blanked ? otherBlanked : slot]!;
      if (index.mask(word, spelling[slot]!) !== index.mask(other, counterpart)) return false;
    }
    return true;
  }
}
