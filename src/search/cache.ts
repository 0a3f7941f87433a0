import type { Proof } from "./refutations.ts";
import type { WordIndex } from "./word-index.ts";

// An entry is seven integers. The last holds four bytes.
const HASH_A = 0;
const HASH_B = 1;
const HASH_C = 2;
const WITNESS = 3;
const KEYS = 4;
/** The nodes that went into the entry. An empty one has none. */
const WORTH = 5;
const BYTES = 6;
const ENTRY = 7;
const LOW = 0;
const HIGH = 1;
const LETTER = 2;
const GLANCED = 3;
const UNKNOWN = 255;

/** A pool has two places to choose from, side by side. */
const BUCKET = 2 * ENTRY;
const FIRST_BUCKETS = 128;
const MOST_WORTH = 2 ** 30;

export const NO_ENTRY = -1;

/** The 96-bit hash of a pool. The object is reused from pool to pool. */
export class PoolHash {
  a = 0;
  b = 0;
  c = 0;

  take({ hashes }: WordIndex, words: Int32Array, from: number, to: number): void {
    let a = 0;
    let b = 0;
    let c = 0;
    for (let i = from; i < to; i++) {
      const at = 3 * words[i]!;
      a ^= hashes[at]!;
      b ^= hashes[at + 1]!;
      c ^= hashes[at + 2]!;
    }
    this.a = a;
    this.b = b;
    this.c = c;
  }
}

/**
 * What is known of the par of pools. It starts small and doubles as it fills. A new entry replaces the cheaper of
 * two old ones, which costs time and never correctness.
 */
export class Cache {
  readonly #mostBytes: number;
  #buckets = 1;
  #entries = 0;
  #integers = new Int32Array(BUCKET);
  #bytes = new Uint8Array(this.#integers.buffer);

  constructor(mostBytes: number) {
    this.#mostBytes = mostBytes;
  }

  /** The pool's entry for the readers below, until the next note is made. */
  find({ a, b, c }: PoolHash): number {
    const integers = this.#integers;
    const bucket = (a & (this.#buckets - 1)) * BUCKET;
    for (let entry = bucket; entry < bucket + BUCKET; entry += ENTRY) {
      if (integers[entry + HASH_A] === a && integers[entry + HASH_B] === b && integers[entry + HASH_C] === c)
        return entry;
    }
    return NO_ENTRY;
  }

  isWon(entry: number, misses: number): boolean {
    return misses >= this.#bytes[byteAt(entry, HIGH)]!;
  }

  winningLetter(entry: number): number {
    return this.#bytes[byteAt(entry, LETTER)]!;
  }

  /** If the pool is known to be lost, its proof is written. */
  isLost(entry: number, misses: number, proof: Proof): boolean {
    if (misses >= this.#bytes[byteAt(entry, LOW)]!) return false;
    proof.witness = this.#integers[entry + WITNESS]!;
    proof.keys = this.#integers[entry + KEYS]!;
    return true;
  }

  wasGlancedAt(entry: number, misses: number): boolean {
    return misses === this.#bytes[byteAt(entry, GLANCED)];
  }

  /** Makes the pool's entry if it has none, for one of the notes below. `nodes` is what the finding cost. */
  claim(hash: PoolHash, nodes: number): number {
    let entry = this.find(hash);
    if (entry === NO_ENTRY) {
      if (++this.#entries > this.#buckets / 2) this.#grow();
      entry = this.#cheaperPlace(hash.a);
      this.#integers[entry + HASH_A] = hash.a;
      this.#integers[entry + HASH_B] = hash.b;
      this.#integers[entry + HASH_C] = hash.c;
      this.#integers[entry + WORTH] = 0;
      this.#bytes[byteAt(entry, LOW)] = 0;
      this.#bytes[byteAt(entry, HIGH)] = UNKNOWN;
      this.#bytes[byteAt(entry, GLANCED)] = UNKNOWN;
    }
    this.#integers[entry + WORTH] = Math.min(MOST_WORTH, this.#integers[entry + WORTH]! + nodes);
    return entry;
  }

  noteWon(entry: number, misses: number, letter: number): void {
    this.#bytes[byteAt(entry, HIGH)] = misses;
    this.#bytes[byteAt(entry, LETTER)] = letter;
  }

  noteLost(entry: number, misses: number, proof: Proof): void {
    this.#bytes[byteAt(entry, LOW)] = misses + 1;
    this.#integers[entry + WITNESS] = proof.witness;
    this.#integers[entry + KEYS] = proof.keys;
  }

  noteGlanced(entry: number, misses: number): void {
    this.#bytes[byteAt(entry, GLANCED)] = misses;
  }

  #cheaperPlace(hashA: number): number {
    const first = (hashA & (this.#buckets - 1)) * BUCKET;
    return this.#integers[first + WORTH]! <= this.#integers[first + ENTRY + WORTH]! ? first : first + ENTRY;
  }

  #grow(): void {
    const buckets = Math.max(FIRST_BUCKETS, 2 * this.#buckets);
    if (4 * BUCKET * buckets > this.#mostBytes) return;
    const old = this.#integers;
    this.#buckets = buckets;
    this.#integers = new Int32Array(BUCKET * buckets);
    this.#bytes = new Uint8Array(this.#integers.buffer);
    for (let from = 0; from < old.length; from += ENTRY) {
      if (old[from + WORTH] === 0) continue;
      const to = this.#cheaperPlace(old[from + HASH_A]!);
      for (let field = 0; field < ENTRY; field++) this.#integers[to + field] = old[from + field]!;
    }
  }
}

function byteAt(entry: number, field: number): number {
  return 4 * (entry + BYTES) + field;
}
