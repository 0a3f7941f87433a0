import { bitCount } from "../words/word-table.ts";
import type { Census } from "./census.ts";
import { oneOfEach } from "./few-keys.ts";
import { letterBit, lowestBit, NO_LETTER, SET_BITS } from "./letter-set.ts";
import type { Proof } from "./refutations.ts";
import type { WordIndex } from "./word-index.ts";

/** A set of the pool's own open letters, a bit for each. Unlike a `LetterSet` it is exact. */
type Vertices = number;

/**
 * Solves pools in which no word has more than two open letters, like `_a_`, without trying orders.
 *
 * Such a pool is a graph: letters are vertices and words are edges. Any hit leaves a cluster, whose par is
 * known, so a strategy is only an order of letters. The letters that it never guesses hold no edge. For
 * each largest such set, the order is built from its end: a letter that is safe to guess last stays safe
 * when more letters are put after it, so any safe letter will do.
 */
export class TwoLetterPools {
  readonly #index: WordIndex;
  readonly #vertexOf: Uint8Array;
  readonly #neighbours = new Int32Array(SET_BITS);
  /** Per vertex, its hit families: `#familyCounts[vertex]` of them, from `vertex * #stride`. */
  #stride = 0;
  #familyRanks = new Int32Array(0);
  #familyEnds = new Int32Array(0);
  readonly #familyCounts = new Int32Array(SET_BITS);
  /** Sets of letters none of which is safe to guess last of them. */
  readonly #stuckSets: Vertices[] = [];
  #all: Vertices = 0;
  #everStuck: Vertices = 0;
  #misses = 0;
  #lastOrdered = 0;

  constructor(index: WordIndex) {
    this.#index = index;
    this.#vertexOf = new Uint8Array(index.letters.length);
  }

  static fits(census: Census): boolean {
    return census.mostOpenInAWord <= 2 && census.openCount <= SET_BITS;
  }

  /** A letter that wins the pool with at most `misses`. Otherwise `NO_LETTER`, and the proof is written. */
  winningLetter(words: Int32Array, from: number, to: number, misses: number, census: Census, proof: Proof): number {
    const mustGuess = this.#buildGraph(words, from, to, census);
    this.#misses = misses;
    this.#everStuck = 0;
    this.#stuckSets.length = 0;
    if (this.#winsSparing(0, this.#all & ~mustGuess, 0)) return census.open[this.#lastOrdered]!;

    proof.witness = census.letters;
    proof.keys = census.shared;
    for (let rest = oneOfEach(this.#stuckSets); rest !== 0; rest &= rest - 1)
      proof.keys |= letterBit(census.open[lowestBit(rest)]!);
    return NO_LETTER;
  }

  /** Returns the letters that are a word's only open one. */
  #buildGraph(words: Int32Array, from: number, to: number, census: Census): Vertices {
    const { start, spelling } = this.#index;
    const size = to - from;
    if (size > this.#stride) {
      this.#stride = 2 * size;
      this.#familyRanks = new Int32Array(SET_BITS * this.#stride);
      this.#familyEnds = new Int32Array(SET_BITS * this.#stride);
    }
    this.#all = (1 << census.openCount) - 1;
    for (let vertex = 0; vertex < census.openCount; vertex++) {
      this.#vertexOf[census.open[vertex]!] = vertex;
      this.#neighbours[vertex] = 0;
      this.#familyCounts[vertex] = 0;
    }
    let loops = 0;
    for (let i = from; i < to; i++) {
      const word = words[i]!;
      let first = NO_LETTER;
      let second = NO_LETTER;
      for (let slot = start[word]!, end = start[word + 1]!; slot < end; slot++) {
        if (census.inWords[spelling[slot]!] === size) continue;
        second = first;
        first = spelling[slot]!;
      }
      if (second === NO_LETTER) {
        loops |= 1 << this.#vertexOf[first]!;
      } else {
        this.#addEdge(word, first, second);
        this.#addEdge(word, second, first);
      }
    }
    return loops;
  }

  #addEdge(word: number, letter: number, otherLetter: number): void {
    const vertex = this.#vertexOf[letter]!;
    const other = 1 << this.#vertexOf[otherLetter]!;
    const rank = this.#index.columns[letter]!.ranks[word]!;
    let family = vertex * this.#stride;
    const end = family + this.#familyCounts[vertex]!;
    while (family < end && this.#familyRanks[family] !== rank) family++;
    if (family === end) {
      this.#familyCounts[vertex]!++;
      this.#familyRanks[family] = rank;
      this.#familyEnds[family] = 0;
    }
    this.#familyEnds[family]! |= other;
    this.#neighbours[vertex]! |= other;
  }

  /** Tries each largest edgeless set that has `spared`, may have `candidates` and lacks `done` (Bron–Kerbosch). */
  #winsSparing(spared: Vertices, candidates: Vertices, done: Vertices): boolean {
    const mustGuess = this.#all & ~(spared | candidates);
    if (bitCount(mustGuess) - 1 > this.#misses) return false;
    for (const stuck of this.#stuckSets) if ((stuck & ~mustGuess) === 0) return false;
    if (candidates === 0) return done === 0 && this.#canOrder(mustGuess);

    // A largest set has the pivot or one of its neighbours, so only those need a branch.
    let branches = candidates;
    for (let rest = candidates | done; rest !== 0; rest &= rest - 1) {
      const around = candidates & (this.#neighbours[lowestBit(rest)]! | (rest & -rest));
      if (bitCount(around) < bitCount(branches)) branches = around;
    }
    for (let tried = 0; branches !== 0; branches &= branches - 1) {
      const vertex = branches & -branches;
      const apart = ~(this.#neighbours[lowestBit(vertex)]! | vertex);
      if (this.#winsSparing(spared | vertex, candidates & ~tried & apart, (done | tried) & apart)) return true;
      tried |= vertex;
    }
    return false;
  }

  #canOrder(guesses: Vertices): boolean {
    let stuck = this.#stuckPart(guesses);
    if (stuck === 0) return true;
    // A small set rules out more, and sets that overlap need fewer keys. So shrink it, first by the new letters.
    stuck = this.#stuckPart(stuck & this.#everStuck) || stuck;
    for (let rest = stuck & ~this.#everStuck; rest !== 0; rest &= (rest - 1) & stuck) {
      stuck = this.#stuckPart(stuck & ~(rest & -rest)) || stuck;
    }
    this.#everStuck |= stuck;
    this.#stuckSets.push(stuck);
    return false;
  }

  /** Takes off letters that are safe to guess last, for as long as there is one. */
  #stuckPart(guesses: Vertices): Vertices {
    let stuck = guesses;
    for (let before = 0; before !== stuck; ) {
      before = stuck;
      for (let rest = stuck; rest !== 0; rest &= rest - 1) {
        if (!this.#isSafeLast(lowestBit(rest), stuck)) continue;
        stuck &= ~(rest & -rest);
        this.#lastOrdered = lowestBit(rest);
      }
    }
    return stuck;
  }

  /** After all the other guesses have missed, a hit on this one must leave a cluster that can be afforded. */
  #isSafeLast(vertex: number, guesses: Vertices): boolean {
    const largestAffordable = this.#misses - (bitCount(guesses) - 1) + 1;
    const first = vertex * this.#stride;
    for (let family = first; family < first + this.#familyCounts[vertex]!; family++) {
      if (bitCount(this.#familyEnds[family]! & ~guesses) > largestAffordable) return false;
    }
    return true;
  }
}
