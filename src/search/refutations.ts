import { bitCount } from "../words/word-table.ts";
import type { Census } from "./census.ts";
import { cycleBreakers } from "./few-keys.ts";
import { bitIndex, type LetterSet, letterBit, lowestBit, NO_LETTER, RARE, SET_BITS, unionOver } from "./letter-set.ts";

/** Why a pool is lost with so many misses. `docs/search.md` shows that both parts are sound. */
export interface Proof {
  /** The pool's words that are spelled with these letters alone are lost by themselves. */
  witness: LetterSet;
  /** The proof needs these unguessed. Any other letters may be missed first, and the pool stays lost. */
  keys: LetterSet;
}

/** Small proofs prune more further up: few keys first, then a small witness. */
export function proofCost(witness: LetterSet, keys: LetterSet): number {
  return (SET_BITS + 1) * bitCount(keys) + bitCount(witness);
}

/** More than any set of keys costs, so that a finished proof comes before an unfinished one. */
const PENDING_COST = SET_BITS + 1;

/** The letters of one pool that are known to lose, each with its proof, and the choice of the next to try. */
export class Refutations {
  readonly #census: Census;
  #open: LetterSet = 0;
  /** The open letters that are not yet refuted. */
  #pending: LetterSet = 0;
  /** Letters that share the rare bit are tried one by one, from the end of `census.open`. This is the next. */
  #nextRare = 0;
  // Per bit, for the letters refuted so far.
  readonly #witnesses = new Int32Array(SET_BITS);
  readonly #keys = new Int32Array(SET_BITS);
  readonly #needs = new Int32Array(SET_BITS);

  constructor(census: Census) {
    this.#census = census;
  }

  /** Starts on the pool whose census was just taken. */
  reset(): void {
    const { open, openCount } = this.#census;
    this.#open = 0;
    for (let i = 0; i < openCount; i++) {
      this.#open |= letterBit(open[i]!);
      this.#witnesses[bitIndex(open[i]!)] = 0;
      this.#keys[bitIndex(open[i]!)] = 0;
    }
    this.#pending = this.#open;
    this.#nextRare = openCount - 1;
  }

  /** A subset that is lost with one miss fewer refutes every letter that it lacks. */
  refuteOutside(witness: LetterSet, keys: LetterSet): void {
    const keyCount = bitCount(keys);
    for (let rest = this.#open & ~witness; rest !== 0; rest &= rest - 1) {
      const bit = lowestBit(rest);
      // A letter that was refuted before takes this proof if it is the simpler one.
      if ((this.#pending & (1 << bit)) === 0 && bitCount(this.#keys[bit]!) <= keyCount) continue;
      this.#witnesses[bit] = witness;
      this.#keys[bit] = keys;
    }
    this.#pending &= witness;
  }

  /** Notes that the miss on the letter from `next` is lost. */
  refute(letter: number, { witness, keys }: Proof): void {
    // The witness lacks the letter, but may have others of its bit. That bit is refuted once all its letters are.
    if (witness & letterBit(letter)) {
      this.#witnesses[bitIndex(letter)]! |= witness;
      this.#keys[bitIndex(letter)]! |= keys;
      const isLast = --this.#nextRare < 0 || letterBit(this.#census.open[this.#nextRare]!) !== RARE;
      if (isLast) this.#pending &= ~RARE;
    }
    this.refuteOutside(witness, keys);
  }

  /** The letter in most words, among those of a set that are not yet refuted. */
  next(among: LetterSet): number {
    const { inWords, open } = this.#census;
    let best = NO_LETTER;
    for (let rest = among & this.#pending; rest !== 0; rest &= rest - 1) {
      const letter = (rest & -rest) === RARE ? open[this.#nextRare]! : lowestBit(rest);
      if (best === NO_LETTER || inWords[letter]! > inWords[best]!) best = letter;
    }
    return best;
  }

  /**
   * The letters still to refute before the pool is proven lost. If there are none, the proof is written.
   *
   * Not every letter needs refuting. The guesser must some time guess a letter of any one word, so it is
   * enough to refute one word's letters, the keys of their proofs, the keys of those, and so on.
   */
  stillNeeded(letterSets: Int32Array, words: Int32Array, from: number, to: number, proof: Proof): LetterSet {
    if (this.#pending === this.#open) return this.#open;
    this.#closeNeeds();
    let best = 0;
    let bestWord = 0;
    let leastCost = Number.POSITIVE_INFINITY;
    for (let i = from; i < to; i++) {
      const letters = letterSets[words[i]!]! & this.#open;
      if (PENDING_COST * bitCount(letters & this.#pending) >= leastCost) continue;
      const needed = unionOver(letters, this.#needs);
      if (needed === best) continue;
      const pending = needed & this.#pending;
      const cost = pending === 0 ? bitCount(unionOver(needed, this.#keys)) : PENDING_COST * bitCount(pending);
      if (cost >= leastCost) continue;
      leastCost = cost;
      best = needed;
      bestWord = words[i]!;
    }
    if ((best & this.#pending) === 0) {
      proof.witness = letterSets[bestWord]! | unionOver(best, this.#witnesses);
      proof.keys = this.#census.shared | cycleBreakers(best, this.#keys);
    }
    return best & this.#pending;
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
