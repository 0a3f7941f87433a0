import type { LetterColumn } from "../words/word-table.ts";

/** The families of one pool for one letter, in a reused array. The miss comes first, then the hits, largest first. */
export class Split {
  words = new Int32Array(0);
  /** Family `n` is `words[bounds[n]]` up to `words[bounds[n + 1]]`. Family 0 is the miss, and may be empty. */
  bounds = new Int32Array(0);
  familyCount = 0;
  #ranks = new Int32Array(0);
  readonly #rankCounts: Int32Array;

  /** `rankCounts` is scratch space with room for every rank. It is all zero between calls, so splits can share it. */
  constructor(rankCounts: Int32Array) {
    this.#rankCounts = rankCounts;
  }

  /** Hit families of fewer than `leastSize` words are left out. */
  divide(pool: Int32Array, from: number, to: number, { ranks }: LetterColumn, leastSize: number): void {
    if (this.words.length < to - from) {
      this.words = new Int32Array(2 * (to - from));
      this.bounds = new Int32Array(2 * (to - from) + 2);
      this.#ranks = new Int32Array(2 * (to - from) + 1);
    }
    const rankCounts = this.#rankCounts;
    const seen = this.#ranks;
    const { words, bounds } = this;
    let seenCount = 1;
    for (let i = from; i < to; i++) {
      const rank = ranks[pool[i]!]!;
      if (rankCounts[rank]!++ === 0 && rank !== 0) seen[seenCount++] = rank;
    }
    const kept = this.#largestFirst(seenCount, leastSize);

    // Each family's count becomes the place where its next word goes.
    for (let family = 0, end = 0; family < seenCount; family++) {
      const size = rankCounts[seen[family]!]!;
      rankCounts[seen[family]!] = end;
      end += size;
      bounds[family + 1] = end;
    }
    for (let i = from; i < to; i++) words[rankCounts[ranks[pool[i]!]!]!++] = pool[i]!;
    for (let family = 0; family < seenCount; family++) rankCounts[seen[family]!] = 0;
    this.familyCount = kept;
  }

  /** Sorts the families of at least `leastSize` words to the front. Returns their number, plus one for the miss. */
  #largestFirst(seenCount: number, leastSize: number): number {
    const rankCounts = this.#rankCounts;
    const seen = this.#ranks;
    let kept = 1;
    for (let i = 1; i < seenCount; i++) {
      const rank = seen[i]!;
      if (rankCounts[rank]! < leastSize) continue;
      seen[i] = seen[kept]!;
      let place = kept++;
      for (; place > 1 && rankCounts[seen[place - 1]!]! < rankCounts[rank]!; place--) seen[place] = seen[place - 1]!;
      seen[place] = rank;
    }
    return kept;
  }
}
