import { mix } from "../basics/hash.ts";
import { bitCount } from "../words/word-table.ts";
import type { Census } from "./census.ts";
import { type LetterSet, lowestBit, RARE } from "./letter-set.ts";
import { type Proof, proofCost, type Refutations } from "./refutations.ts";
import type { WordIndex } from "./word-index.ts";

const WITNESS = 0;
const KEYS = 1;
const MISSES = 2;
/** The letters that the witness's rare bit may stand for. */
const RARE_LETTERS = 3;
const ENTRY = 4;

const FIRST_ENTRIES = 4;
const MOST_ENTRIES = 4096;
/** A pool reads so many entries for each of its words, which costs about as much as the rest of its node. */
const READ_PER_WORD = 16;
const EMPTY_SHELF_BYTES = 256;

/** The proofs of one pattern, which is named outright: by one word, and the letters shown of it. */
interface Shelf {
  readonly word: number;
  readonly shared: LetterSet;
  /** A ring whose size is a power of two. The newest entry overwrites the oldest. */
  entries: Int32Array;
  added: number;
}

/**
 * Proofs of loss, filed by pattern. The cache recognises only the very same pool, but a proof holds for any pool
 * of its pattern that still has its keys, at the price of one miss for each other letter of the witness that is gone.
 */
export class Precedents {
  readonly #index: WordIndex;
  readonly #mostBytes: number;
  // When the recent shelves fill half the room, the older ones go. A shelf that is used becomes recent again.
  #recent = new Map<number, Shelf>();
  #older = new Map<number, Shelf>();
  #recentBytes = 0;

  constructor(index: WordIndex, mostBytes: number) {
    this.#index = index;
    this.#mostBytes = mostBytes;
  }

  /**
   * Whether a precedent shows the pool to be lost; if so, the proof is written.
   * One that falls a miss short refutes every letter outside its witness.
   */
  lose(census: Census, misses: number, refutations: Refutations, proof: Proof): boolean {
    const shelf = this.#shelfFor(census);
    if (!shelf) return false;
    const { entries, added } = shelf;
    const { letters, rareLetters } = census;
    const oldest = added - Math.min(added, entries.length / ENTRY, READ_PER_WORD * census.size);
    let leastCost = Number.POSITIVE_INFINITY;
    for (let number = added - 1; number >= oldest; number--) {
      const entry = (ENTRY * number) & (entries.length - 1);
      const keys = entries[entry + KEYS]!;
      if (keys & ~letters) continue;
      let lostWith = entries[entry + MISSES]! - bitCount(entries[entry + WITNESS]! & ~letters & ~RARE);
      if (lostWith < misses - 1) continue;
      const rareGone = entries[entry + RARE_LETTERS]! & ~rareLetters;
      if (rareGone !== 0 && keys & RARE) continue;
      lostWith -= bitCount(rareGone);

      const witness = entries[entry + WITNESS]! & letters;
      if (lostWith === misses - 1) refutations.refuteOutside(witness, keys);
      if (lostWith < misses || proofCost(witness, keys) >= leastCost) continue;
      leastCost = proofCost(witness, keys);
      proof.witness = witness;
      proof.keys = keys;
    }
    return leastCost < Number.POSITIVE_INFINITY;
  }

  add(census: Census, misses: number, { witness, keys }: Proof): void {
    const hasRare = ((witness | keys) & RARE) !== 0;
    if (census.shared & RARE || (hasRare && !census.areRareLettersExact)) return;
    const shelf = this.#shelfFor(census) ?? this.#newShelf(census);
    if (ENTRY * shelf.added === shelf.entries.length && shelf.added < MOST_ENTRIES) this.#enlarge(shelf);
    const entry = (ENTRY * shelf.added++) & (shelf.entries.length - 1);
    shelf.entries[entry + WITNESS] = witness;
    shelf.entries[entry + KEYS] = keys;
    shelf.entries[entry + MISSES] = misses;
    shelf.entries[entry + RARE_LETTERS] = hasRare ? census.rareLetters : 0;
  }

  #shelfFor(census: Census): Shelf | undefined {
    const hash = this.#patternHash(census);
    let shelf = this.#recent.get(hash);
    if (!shelf) {
      shelf = this.#older.get(hash);
      if (shelf) this.#keep(hash, shelf);
    }
    return shelf && this.#serves(shelf, census) ? shelf : undefined;
  }

  #newShelf(census: Census): Shelf {
    const shelf = {
      word: census.word,
      shared: census.shared,
      entries: new Int32Array(ENTRY * FIRST_ENTRIES),
      added: 0,
    };
    this.#keep(this.#patternHash(census), shelf);
    return shelf;
  }

  #enlarge(shelf: Shelf): void {
    const old = shelf.entries;
    shelf.entries = new Int32Array(2 * old.length);
    shelf.entries.set(old);
    this.#spend(old.byteLength);
  }

  #keep(hash: number, shelf: Shelf): void {
    this.#recent.set(hash, shelf);
    this.#spend(EMPTY_SHELF_BYTES + shelf.entries.byteLength);
  }

  #spend(bytes: number): void {
    this.#recentBytes += bytes;
    if (2 * this.#recentBytes <= this.#mostBytes) return;
    this.#older = this.#recent;
    this.#recent = new Map();
    this.#recentBytes = 0;
  }

  #patternHash({ word, shared }: Census): number {
    let hash = shared;
    for (let rest = shared; rest !== 0; rest &= rest - 1)
      hash = Math.imul(hash, 0x9e3779b1) ^ this.#index.mask(word, lowestBit(rest));
    return mix(hash) >>> 2;
  }

  #serves(shelf: Shelf, { word, shared }: Census): boolean {
    if (shelf.shared !== shared) return false;
    for (let rest = shared; rest !== 0; rest &= rest - 1) {
      const { ranks } = this.#index.columns[lowestBit(rest)]!;
      if (ranks[word] !== ranks[shelf.word]) return false;
    }
    return true;
  }
}
