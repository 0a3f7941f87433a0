import { letterBit } from "./letter-set.ts";
import { type Proof, proofCost, type Refutations } from "./refutations.ts";
import type { WordIndex } from "./word-index.ts";

/**
 * A cluster is a set of words that are equal once one letter of each is blanked, like the words that fit `_ill`. The
 * letters that they share are its stem. Any guess that tells them apart can be answered as a miss that removes only one
 * word, so a cluster of n words forces n − 1 misses.
 */
export class Clusters {
  readonly #letterSets: Int32Array;
  /** Each word's clusters are `ofWord[start[word]]` up to `ofWord[start[word + 1]]`. */
  readonly start: Int32Array;
  readonly ofWord: Int32Array;
  readonly stems: Int32Array;
  // These arrays are scratch space for one pool. The first two are all zero between calls.
  readonly #sizes: Int32Array;
  readonly #letters: Int32Array;
  readonly #seen: Int32Array;

  /** `firstEqual` is the result of `groupBlankedWords`. */
  constructor(index: WordIndex, firstEqual: Int32Array) {
    const groupSizes = new Int32Array(firstEqual.length);
    for (const first of firstEqual) groupSizes[first]!++;

    const numbers = new Int32Array(firstEqual.length);
    const stems: number[] = [];
    const ofWord: number[] = [];
    this.start = new Int32Array(index.size + 1);
    for (let word = 0; word < index.size; word++) {
      for (let slot = index.start[word]!; slot < index.start[word + 1]!; slot++) {
        const first = firstEqual[slot]!;
        if (groupSizes[first]! < 2) continue;
        if (first === slot) numbers[first] = stems.push(stemOf(index, word, slot)) - 1;
        ofWord.push(numbers[first]!);
      }
      this.start[word + 1] = ofWord.length;
    }
    this.#letterSets = index.letterSets;
    this.ofWord = Int32Array.from(ofWord);
    this.stems = Int32Array.from(stems);
    this.#sizes = new Int32Array(stems.length);
    this.#letters = new Int32Array(stems.length);
    this.#seen = new Int32Array(stems.length);
  }

  /**
   * Whether one cluster of the pool forces more than `misses` by itself. If so, that cluster is written to `proof`. A
   * cluster that forces exactly `misses` refutes every letter outside it, which is added to `refutations`.
   */
  provesLoss(
    words: Int32Array,
    from: number,
    to: number,
    misses: number,
    refutations: Refutations,
    proof: Proof,
  ): boolean {
    const seenCount = this.#countClusters(words, from, to);
    let leastCost = Number.POSITIVE_INFINITY;
    for (let i = 0; i < seenCount; i++) {
      const cluster = this.#seen[i]!;
      const forced = this.#sizes[cluster]! - 1;
      const letters = this.#letters[cluster]!;
      const stem = this.stems[cluster]!;
      this.#sizes[cluster] = 0;
      this.#letters[cluster] = 0;
      if (forced === misses && forced > 0) refutations.refuteOutside(letters, stem);
      if (forced <= misses) continue;
      const cost = proofCost(letters, stem);
      if (cost >= leastCost) continue;
      leastCost = cost;
      proof.witness = letters;
      proof.keys = stem;
    }
    return leastCost < Number.POSITIVE_INFINITY;
  }

  #countClusters(words: Int32Array, from: number, to: number): number {
    const start = this.start;
    const ofWord = this.ofWord;
    const sizes = this.#sizes;
    const letters = this.#letters;
    let seenCount = 0;
    for (let i = from; i < to; i++) {
      const word = words[i]!;
      const letterSet = this.#letterSets[word]!;
      for (let slot = start[word]!, end = start[word + 1]!; slot < end; slot++) {
        const cluster = ofWord[slot]!;
        if (sizes[cluster]!++ === 0) this.#seen[seenCount++] = cluster;
        letters[cluster]! |= letterSet;
      }
    }
    return seenCount;
  }
}

function stemOf({ start, spelling }: WordIndex, word: number, blanked: number): number {
  let stem = 0;
  for (let slot = start[word]!; slot < start[word + 1]!; slot++)
    if (slot !== blanked) stem |= letterBit(spelling[slot]!);
  return stem;
}
