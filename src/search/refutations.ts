import { bitCount } from "../words/word-table.ts";
import { bitIndex, type LetterSet, letterBit, lowestBit, SET_BITS } from "./letter-set.ts";

/** Why a pool is lost with so many misses. `docs/search.md` shows that both parts are sound. */
export interface Proof {
  /** The pool's words that are spelled with these letters alone are lost by themselves. */
  witness: LetterSet;
  /** The host may answer these with a hit. Any other letter it can call a miss, whenever it is guessed. */
  keys: LetterSet;
}

export const NO_LETTER = -1;

/** The letters of one pool that are known to lose, each with its proof, and the choice of the next to try. */
export class Refutations {
  /** The letters not yet refuted, in no order. */
  readonly #pending: Uint8Array;
  #pendingCount = 0;
  #pendingSet: LetterSet = 0;
  #open: LetterSet = 0;
  #shared: LetterSet = 0;
  // Per bit, for the letters refuted so far.
  readonly #witnesses = new Int32Array(SET_BITS);
  readonly #keys = new Int32Array(SET_BITS);
  readonly #needs = new Int32Array(SET_BITS);

  constructor(letterCount: number) {
    this.#pending = new Uint8Array(letterCount);
  }

  /** Starts on a pool: its open letters split it, and its shared letters are in every word. */
  reset(open: Uint8Array, openCount: number, shared: LetterSet): void {
    this.#pendingCount = openCount;
    this.#shared = shared;
    this.#open = 0;
    for (let i = 0; i < openCount; i++) {
      const letter = open[i]!;
      this.#pending[i] = letter;
      this.#open |= letterBit(letter);
      this.#witnesses[bitIndex(letter)] = 0;
      this.#keys[bitIndex(letter)] = 0;
    }
    this.#pendingSet = this.#open;
  }

  /** A subset that is lost after one miss refutes every letter that it lacks, and the letter that left it. */
  refuteOutside(witness: LetterSet, keys: LetterSet, tried = NO_LETTER): void {
    // Letters that were refuted before take this proof if it is the simpler one.
    for (let rest = this.#open & ~this.#pendingSet & ~witness; rest !== 0; rest &= rest - 1) {
      const bit = lowestBit(rest);
      if (bitCount(keys) >= bitCount(this.#keys[bit]!)) continue;
      this.#witnesses[bit] = witness;
      this.#keys[bit] = keys;
    }
    let kept = 0;
    this.#pendingSet = 0;
    for (let i = 0; i < this.#pendingCount; i++) {
      const letter = this.#pending[i]!;
      if (letter === tried || (letterBit(letter) & witness) === 0) {
        this.#witnesses[bitIndex(letter)]! |= witness;
        this.#keys[bitIndex(letter)]! |= keys;
      } else {
        this.#pending[kept++] = letter;
        this.#pendingSet |= letterBit(letter);
      }
    }
    this.#pendingCount = kept;
  }

  /**
   * The letters still to refute before the pool is proven lost. If there are none, the proof is written.
   *
   * Not every letter needs refuting. The guesser must some time guess a letter of any one word, so it is
   * enough to refute one word's letters, the keys of their proofs, the keys of those, and so on.
   */
  stillNeeded(letterSets: Int32Array, words: Int32Array, from: number, to: number, proof: Proof): LetterSet {
    if (this.#pendingSet === this.#open) return this.#open;
    this.#closeNeeds();
    let best = 0;
    let bestWord = 0;
    let leastCost = Number.POSITIVE_INFINITY;
    for (let i = from; i < to; i++) {
      const letters = letterSets[words[i]!]! & this.#open;
      if (32 * bitCount(letters & this.#pendingSet) >= leastCost) continue;
      const needed = unionOver(letters, this.#needs);
      if (needed === best) continue;
      const pending = needed & this.#pendingSet;
      const cost = pending === 0 ? bitCount(unionOver(needed, this.#keys)) : 32 * bitCount(pending);
      if (cost >= leastCost) continue;
      leastCost = cost;
      best = needed;
      bestWord = words[i]!;
    }
    if ((best & this.#pendingSet) === 0) {
      proof.witness = letterSets[bestWord]! | unionOver(best, this.#witnesses);
      proof.keys = this.#shared | unionOver(best, this.#keys);
    }
    return best & this.#pendingSet;
  }

  /** The letter in most words, among those of a set that are not yet refuted. */
  commonest(among: LetterSet, inWords: Int32Array): number {
    let best = NO_LETTER;
    for (let i = 0; i < this.#pendingCount; i++) {
      const letter = this.#pending[i]!;
      if ((letterBit(letter) & among) !== 0 && (best === NO_LETTER || inWords[letter]! > inWords[best]!)) best = letter;
    }
    return best;
  }

  /** Per letter, itself and all that its proof leans on, directly or not. */
  #closeNeeds(): void {
    const needs = this.#needs;
    let leaning = 0;
    let leanedOn = 0;
    for (let rest = this.#open; rest !== 0; rest &= rest - 1) {
      const bit = lowestBit(rest);
      needs[bit] = (1 << bit) | (this.#keys[bit]! & this.#open);
      if (needs[bit] !== 1 << bit) leaning |= 1 << bit;
      leanedOn |= this.#keys[bit]!;
    }
    for (let vias = leaning & leanedOn; vias !== 0; vias &= vias - 1) {
      const via = lowestBit(vias);
      for (let rest = leaning; rest !== 0; rest &= rest - 1) {
        const bit = lowestBit(rest);
        if (needs[bit]! & (1 << via)) needs[bit]! |= needs[via]!;
      }
    }
  }
}

function unionOver(set: LetterSet, perBit: Int32Array): LetterSet {
  let union = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) union |= perBit[lowestBit(rest)]!;
  return union;
}
