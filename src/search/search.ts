import { bitCount, type WordTable } from "../words/word-table.ts";
import { groupBlankedWords } from "./blanked-words.ts";
import { Cache, NO_ENTRY, PoolHash } from "./cache.ts";
import { Census } from "./census.ts";
import { Clusters } from "./clusters.ts";
import { NO_LETTER } from "./letter-set.ts";
import { Precedents } from "./precedents.ts";
import { type Proof, Refutations } from "./refutations.ts";
import { Split } from "./split.ts";
import { TwoLetterPools } from "./two-letter-pools.ts";
import { WordIndex } from "./word-index.ts";

/** `open` is the result of a glance that settled nothing. */
export type Outcome = "won" | "lost" | "open" | "stopped";

/** A glance tries one letter per pool. It is quick, and often enough. */
export type Effort = "glance" | "full";

/** Words looked at between two questions whether to stop: about a millisecond. */
const WORK_BETWEEN_CHECKS = 20_000;

/** The cache's share of the memory. The precedents have the rest. */
const CACHE_SHARE = 1 / 2;

/** The working space of one depth of the recursion, so that a node allocates nothing. */
interface Level {
  readonly hash: PoolHash;
  readonly census: Census;
  readonly refutations: Refutations;
  readonly split: Split;
}

/** Makes the search for a table. On a large table it pauses now and then, so that a time limit covers this too. */
export function* prepareSearch(table: WordTable, memoryBytes: number): Generator<void, Search> {
  const index = new WordIndex(table);
  return new Search(index, new Clusters(index, yield* groupBlankedWords(index)), memoryBytes);
}

/** Decides whether a pool can be finished with so many misses. `docs/search.md` gives the reason for each step. */
export class Search {
  /** The pools that had to be examined. It depends on the questions asked alone. */
  nodes = 0;
  /** After a win that was not plain from the pool's size: the letter to guess. */
  winningLetter = NO_LETTER;
  /** After a loss: why. */
  readonly proof: Proof = { witness: 0, keys: 0 };
  readonly index: WordIndex;
  readonly #memoryBytes: number;
  readonly #clusters: Clusters;
  readonly #twoLetterPools: TwoLetterPools;
  readonly #levels: Level[];
  #cache: Cache;
  #precedents: Precedents;
  #lastAsked: Int32Array | undefined;
  #effort: Effort = "full";
  #shouldStop = (): boolean => false;
  #work = 0;

  constructor(index: WordIndex, clusters: Clusters, memoryBytes: number) {
    this.index = index;
    this.#memoryBytes = memoryBytes;
    this.#cache = this.#newCache();
    this.#precedents = this.#newPrecedents();
    this.#clusters = clusters;
    this.#twoLetterPools = new TwoLetterPools(index);
    const tally = new Int32Array(index.size + 1);
    // Each level uses up a letter.
    this.#levels = Array.from({ length: index.letters.length + 1 }, () => {
      const census = new Census(index);
      return { hash: new PoolHash(), census, refutations: new Refutations(census), split: new Split(tally) };
    });
  }

  /** What follows is exactly what a new search would do. */
  forget(): void {
    this.#cache = this.#newCache();
    this.#precedents = this.#newPrecedents();
    this.#work = 0;
  }

  decide(words: Int32Array, misses: number, effort: Effort, shouldStop: () => boolean): Outcome {
    this.#effort = effort;
    this.#shouldStop = shouldStop;
    // A precedent counts on every word that fits. It may have come from a word that this pool has left out.
    if (words !== this.#lastAsked && this.index.mayHaveGaps(words)) this.#precedents = this.#newPrecedents();
    this.#lastAsked = words;
    // No game has more misses than letters, and the cache keeps them in a byte.
    return misses >= this.index.letters.length ? "won" : this.#visit(words, 0, words.length, misses, 0);
  }

  #visit(words: Int32Array, from: number, to: number, misses: number, depth: number): Outcome {
    if (misses < 0) return this.#lostAlready(words, from, to);
    // 1. Every miss can be made to remove a word.
    if (to - from <= misses + 1) return "won";

    // 2. The pool alone is the state, however it was reached.
    const cache = this.#cache;
    const { hash } = this.#levels[depth]!;
    hash.take(this.index, words, from, to);
    const known = cache.find(hash);
    if (known !== NO_ENTRY) {
      if (cache.isLost(known, misses, this.proof)) return "lost";
      if (cache.isWon(known, misses)) return this.#wonWith(cache.winningLetter(known));
      if (this.#effort === "glance" && cache.wasGlancedAt(known, misses)) return "open";
    }

    const nodesBefore = this.nodes++;
    this.#work += to - from;
    if (this.#work > WORK_BETWEEN_CHECKS) {
      this.#work = 0;
      if (this.#shouldStop()) return "stopped";
    }
    const outcome = this.#examine(words, from, to, misses, depth);
    if (outcome === "stopped") return outcome;
    const entry = cache.claim(hash, this.nodes - nodesBefore);
    if (outcome === "won") cache.noteWon(entry, misses, this.winningLetter);
    else if (outcome === "lost") cache.noteLost(entry, misses, this.proof);
    else cache.noteGlanced(entry, misses);
    return outcome;
  }

  #examine(words: Int32Array, from: number, to: number, misses: number, depth: number): Outcome {
    const { census, refutations } = this.#levels[depth]!;
    census.take(words, from, to);

    // 3. A letter that cannot miss is never worse than another.
    if (census.freeLetter !== NO_LETTER) {
      const outcome = this.#visitHits(words, from, to, census.freeLetter, misses, depth);
      return outcome === "won" ? this.#wonWith(census.freeLetter) : outcome;
    }
    // 4. Every miss uses up an open letter, and one of them is in the word.
    if (census.openCount <= misses + 1) return this.#wonWith(census.open[0]!);

    // 5. A loss under the same pattern may carry over to this pool.
    refutations.reset();
    if (this.#precedents.lose(census, misses, refutations, this.proof)) return "lost";

    // 6. Clusters force misses by themselves.
    if (this.#clusters.lose(words, from, to, misses, refutations, this.proof)) return "lost";

    // 7. With two open letters a word, the best order of guesses can be built and need not be searched.
    const outcome = TwoLetterPools.fits(census)
      ? this.#orderLetters(words, from, to, misses, census)
      : this.#tryLetters(words, from, to, misses, depth);
    if (outcome === "lost") this.#precedents.add(census, misses, this.proof);
    return outcome;
  }

  #orderLetters(words: Int32Array, from: number, to: number, misses: number, census: Census): Outcome {
    const letter = this.#twoLetterPools.winningLetter(words, from, to, misses, census, this.proof);
    return letter === NO_LETTER ? "lost" : this.#wonWith(letter);
  }

  #tryLetters(words: Int32Array, from: number, to: number, misses: number, depth: number): Outcome {
    const { census, refutations, split } = this.#levels[depth]!;
    const proof = this.proof;
    for (let isFirst = true; ; isFirst = false) {
      // 8. Only some letters need refuting. A glance tries the likeliest to win, needed or not.
      const needed = refutations.stillNeeded(this.index.letterSets, words, from, to, proof);
      if (needed === 0) return "lost";
      if (!isFirst && this.#effort === "glance") return "open";
      const letter = refutations.next(this.#effort === "glance" ? census.letters : needed);

      // 9. Par never rises on a subset, so a lost hit loses the pool whatever is guessed.
      const hits = this.#visitHits(words, from, to, letter, misses, depth);
      if (hits === "lost" || hits === "stopped") return hits;

      // 10. A lost miss refutes this letter, and every letter that its witness lacks.
      const miss = this.#visit(split.words, 0, split.bounds[1]!, misses - 1, depth + 1);
      if (miss === "stopped") return miss;
      if (miss === "won" && hits === "won") return this.#wonWith(letter);
      if (miss === "lost") refutations.refute(letter, proof);

      // 11. A glance follows the miss with nothing spent too, in search of a subset that is plainly lost.
      if (this.#effort === "glance" && miss !== "won") {
        const subset = this.#visit(split.words, 0, split.bounds[1]!, misses, depth + 1);
        if (subset === "lost" || subset === "stopped") return subset;
      }
    }
  }

  /** Leaves the split in its level, for the miss to be visited. */
  #visitHits(words: Int32Array, from: number, to: number, letter: number, misses: number, depth: number): Outcome {
    const { split } = this.#levels[depth]!;
    split.divide(words, from, to, this.index.columns[letter]!, misses + 2);
    let all: Outcome = "won";
    for (let family = 1; family < split.familyCount; family++) {
      const outcome = this.#visit(split.words, split.bounds[family]!, split.bounds[family + 1]!, misses, depth + 1);
      if (outcome === "lost" || outcome === "stopped") return outcome;
      if (outcome === "open") all = outcome;
    }
    return all;
  }

  #newCache(): Cache {
    return new Cache(CACHE_SHARE * this.#memoryBytes);
  }

  #newPrecedents(): Precedents {
    return new Precedents(this.index, (1 - CACHE_SHARE) * this.#memoryBytes);
  }

  #wonWith(letter: number): Outcome {
    this.winningLetter = letter;
    return "won";
  }

  /** Past the last miss any one word is a witness. The one with fewest letters refutes most. */
  #lostAlready(words: Int32Array, from: number, to: number): Outcome {
    const { letterSets } = this.index;
    let witness = letterSets[words[from]!]!;
    for (let i = from + 1; i < to; i++) {
      if (bitCount(letterSets[words[i]!]!) < bitCount(witness)) witness = letterSets[words[i]!]!;
    }
    this.proof.witness = witness;
    this.proof.keys = 0;
    return "lost";
  }
}
