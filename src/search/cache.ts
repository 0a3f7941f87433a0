import { mix } from "../basics/hash.ts";
import { Precedents, SHELF_BYTES } from "./precedents.ts";
import type { Proof } from "./refutations.ts";

// An entry is five integers. The last holds four bytes.
const CHECK_A = 0;
const CHECK_B = 1;
const WITNESS = 2;
const KEYS = 3;
const BYTES = 4;
const ENTRY_INTEGERS = 5;
const LOW = 0;
const HIGH = 1;
const LETTER = 2;
const GLANCED = 3;
const UNKNOWN = 255;

const SLOTS_PER_SHELF = 1024;
/** An entry, and its share of the precedents. */
export const SLOT_BYTES = 4 * ENTRY_INTEGERS + SHELF_BYTES / SLOTS_PER_SHELF;

/** The 96-bit hash of a pool: one part picks the slot, and two check it. */
export class PoolKey {
  slot = 0;
  checkA = 0;
  checkB = 0;
}

/** What is known of the par of pools. A new entry replaces an old one, which costs time and never correctness. */
export class Cache {
  readonly slots: number;
  readonly precedents: Precedents;
  #wordKeys = new Int32Array(0);
  #keysMade = 0;
  readonly #integers: Int32Array;
  readonly #bytes: Uint8Array;

  /** `slots` is a power of two. */
  constructor(slots: number) {
    this.slots = slots;
    this.precedents = new Precedents(Math.floor(slots / SLOTS_PER_SHELF));
    this.#integers = new Int32Array(slots * ENTRY_INTEGERS);
    this.#bytes = new Uint8Array(this.#integers.buffer);
  }

  /** Fresh keys make the old entries match nothing, which is far cheaper than fresh memory. */
  startOver(wordCount: number): void {
    this.precedents.clear();
    this.#wordKeys = new Int32Array(3 * wordCount);
    for (let i = 0; i < this.#wordKeys.length; i++) this.#wordKeys[i] = mix(mix(++this.#keysMade) + i);
  }

  hash(words: Int32Array, from: number, to: number, key: PoolKey): void {
    const wordKeys = this.#wordKeys;
    let slot = 0;
    let checkA = 0;
    let checkB = 0;
    for (let i = from; i < to; i++) {
      const at = 3 * words[i]!;
      slot ^= wordKeys[at]!;
      checkA ^= wordKeys[at + 1]!;
      checkB ^= wordKeys[at + 2]!;
    }
    key.slot = (slot & (this.slots - 1)) * ENTRY_INTEGERS;
    key.checkA = checkA;
    key.checkB = checkB;
  }

  holds({ slot, checkA, checkB }: PoolKey): boolean {
    return this.#integers[slot + CHECK_A] === checkA && this.#integers[slot + CHECK_B] === checkB;
  }

  // The readers are for a key that the cache holds.

  isWon(key: PoolKey, misses: number): boolean {
    return misses >= this.#bytes[byteAt(key, HIGH)]!;
  }

  winningLetter(key: PoolKey): number {
    return this.#bytes[byteAt(key, LETTER)]!;
  }

  /** If the pool is known to be lost, its proof is written. */
  isLost(key: PoolKey, misses: number, proof: Proof): boolean {
    if (misses >= this.#bytes[byteAt(key, LOW)]!) return false;
    proof.witness = this.#integers[key.slot + WITNESS]!;
    proof.keys = this.#integers[key.slot + KEYS]!;
    return true;
  }

  wasGlancedAt(key: PoolKey, misses: number): boolean {
    return misses === this.#bytes[byteAt(key, GLANCED)];
  }

  noteWon(key: PoolKey, misses: number, letter: number): void {
    this.#claim(key);
    this.#bytes[byteAt(key, HIGH)] = misses;
    this.#bytes[byteAt(key, LETTER)] = letter;
  }

  noteLost(key: PoolKey, misses: number, proof: Proof): void {
    this.#claim(key);
    this.#bytes[byteAt(key, LOW)] = misses + 1;
    this.#integers[key.slot + WITNESS] = proof.witness;
    this.#integers[key.slot + KEYS] = proof.keys;
  }

  noteGlanced(key: PoolKey, misses: number): void {
    this.#claim(key);
    this.#bytes[byteAt(key, GLANCED)] = misses;
  }

  #claim(key: PoolKey): void {
    if (this.holds(key)) return;
    this.#integers[key.slot + CHECK_A] = key.checkA;
    this.#integers[key.slot + CHECK_B] = key.checkB;
    this.#bytes[byteAt(key, LOW)] = 0;
    this.#bytes[byteAt(key, HIGH)] = UNKNOWN;
    this.#bytes[byteAt(key, GLANCED)] = UNKNOWN;
  }
}

function byteAt({ slot }: PoolKey, field: number): number {
  return 4 * (slot + BYTES) + field;
}
