import { letterBit } from "./letter-set.ts";
import { type Proof, proofCost, type Refutations } from "./refutations.ts";
import type { WordIndex } from "./word-index.ts";

/**
 * A cluster is the words that are equal once one letter of each is blanked, like `_ill`. The letters
 * they share are its stem. No guess tells two of them apart for free, so n of them force n − 1 misses.
 */
export class Clusters {
  readonly #letterSets: Int32Array;
  /** Each word's clusters are `#ofWord[#start[word]]` up to `#ofWord[#start[word + 1]]`. */
  readonly #start: Int32Array;
  readonly #ofWord: Int32Array;
  readonly #stems: Int32Array;
  // Scratch space for one pool. The first two are all zero between calls.
  readonly #sizes: Int32Array;
  readonly #letters: Int32Array;
  readonly #seen: Int32Array;

  /** `leaders` comes from `groupBlankedWords`. */
  constructor(index: WordIndex, leaders: Int32Array) {
    const members = new Int32Array(leaders.length);
    for (const leader of leaders) members[leader]!++;

    const numbers = new Int32Array(leaders.length);
    const stems: number[] = [];
    const ofWord: number[] = [];
    this.#start = new Int32Array(index.size + 1);
    for (let word = 0; word < index.size; word++) {
      for (let slot = index.start[word]!; slot < index.start[word + 1]!; slot++) {
        const leader = leaders[slot]!;
        if (members[leader]! < 2) continue;
        if (leader === slot) numbers[leader] = stems.push(stemOf(index, word, slot)) - 1;
        ofWord.push(numbers[leader]!);
      }
      this.#start[word + 1] = ofWord.length;
    }
    this.#letterSets = index.letterSets;
    this.#ofWord = Int32Array.from(ofWord);
    this.#stems = Int32Array.from(stems);
    this.#sizes = new Int32Array(stems.length);
    this.#letters = new Int32Array(stems.length);
    this.#seen = new Int32Array(stems.length);
  }

  /**
   * Whether one cluster of the pool alone forces more than `misses`; if so, it is written to the proof.
   * A cluster that forces exactly `misses` refutes every letter outside it.
   */
  lose(words: Int32Array, from: number, to: number, misses: number, refutations: Refutations, proof: Proof): boolean {
    const seenCount = this.#tally(words, from, to);
    let leastCost = Number.POSITIVE_INFINITY;
    for (let i = 0; i < seenCount; i++) {
      const cluster = this.#seen[i]!;
      const forced = this.#sizes[cluster]! - 1;
      const letters = this.#letters[cluster]!;
      const stem = this.#stems[cluster]!;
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

  #tally(words: Int32Array, from: number, to: number): number {
    const start = this.#start;
    const ofWord = this.#ofWord;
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
