import type { Proof } from "./refutations.ts";
import type { WordIndex } from "./word-index.ts";

// An entry is seven 32-bit integers, at these offsets. The one at BYTES is divided into four bytes.
const HASH_A = 0;
const HASH_B = 1;
const HASH_C = 2;
const WITNESS = 3;
const KEYS = 4;
/** The number of nodes that were searched to fill the entry. It is 0 in an empty entry. */
const NODES_SPENT = 5;
const BYTES = 6;
const ENTRY = 7;
const LOW = 0;
const HIGH = 1;
const LETTER = 2;
const UNDECIDED = 3;
const UNKNOWN = 255;

/** A pool can be stored in either of two adjacent entries, which form a bucket. */
const BUCKET = 2 * ENTRY;
const FIRST_BUCKETS = 128;
const MOST_NODES_SPENT = 2 ** 30;

export const NO_ENTRY = -1;

/** The 96-bit hash of a pool. The object is reused from pool to pool. */
export class PoolHash {
  a = 0;
  b = 0;
  c = 0;

  compute({ hashes }: WordIndex, words: Int32Array, from: number, to: number): void {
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
 * Remembers lower and upper bounds on the par of pools. The table starts small and doubles as it fills. A new entry
 * replaces whichever of two old ones took less work to find. Losing an entry costs time but never changes a result.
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

  /** Returns the pool's entry, or `NO_ENTRY`. The entry is valid until the next call of `findOrAdd`. */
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

  /** Whether the pool is known to be lost. If it is, the stored proof is copied into `proof`. */
  isLost(entry: number, misses: number, proof: Proof): boolean {
    if (misses >= this.#bytes[byteAt(entry, LOW)]!) return false;
    proof.witness = this.#integers[entry + WITNESS]!;
    proof.keys = this.#integers[entry + KEYS]!;
    return true;
  }

  /** Whether a quick search with this many misses has already failed to decide the pool. */
  wasUndecided(entry: number, misses: number): boolean {
    return misses === this.#bytes[byteAt(entry, UNDECIDED)];
  }

  /** Returns the pool's entry for one of the `store` methods below. `nodes` is the work that the new result took. */
  findOrAdd(hash: PoolHash, nodes: number): number {
    let entry = this.find(hash);
    if (entry === NO_ENTRY) {
      if (++this.#entries > this.#buckets / 2) this.#grow();
      entry = this.#cheaperEntry(hash.a);
      this.#integers[entry + HASH_A] = hash.a;
      this.#integers[entry + HASH_B] = hash.b;
      this.#integers[entry + HASH_C] = hash.c;
      this.#integers[entry + NODES_SPENT] = 0;
      this.#bytes[byteAt(entry, LOW)] = 0;
      this.#bytes[byteAt(entry, HIGH)] = UNKNOWN;
      this.#bytes[byteAt(entry, UNDECIDED)] = UNKNOWN;
    }
    this.#integers[entry + NODES_SPENT] = Math.min(MOST_NODES_SPENT, this.#integers[entry + NODES_SPENT]! + nodes);
    return entry;
  }

  storeWin(entry: number, misses: number, letter: number): void {
    this.#bytes[byteAt(entry, HIGH)] = misses;
    this.#bytes[byteAt(entry, LETTER)] = letter;
  }

  storeLoss(entry: number, misses: number, proof: Proof): void {
    this.#bytes[byteAt(entry, LOW)] = misses + 1;
    this.#integers[entry + WITNESS] = proof.witness;
    this.#integers[entry + KEYS] = proof.keys;
  }

  storeUndecided(entry: number, misses: number): void {
    this.#bytes[byteAt(entry, UNDECIDED)] = misses;
  }

  #cheaperEntry(hashA: number): number {
    const first = (hashA & (this.#buckets - 1)) * BUCKET;
    return this.#integers[first + NODES_SPENT]! <= this.#integers[first + ENTRY + NODES_SPENT]! ? first : first + ENTRY;
  }

  #grow(): void {
    const buckets = Math.max(FIRST_BUCKETS, 2 * this.#buckets);
    if (4 * BUCKET * buckets > this.#mostBytes) return;
    const old = this.#integers;
    this.#buckets = buckets;
    this.#integers = new Int32Array(BUCKET * buckets);
    this.#bytes = new Uint8Array(this.#integers.buffer);
    for (let from = 0; from < old.length; from += ENTRY) {
      if (old[from + NODES_SPENT] === 0) continue;
      const to = this.#cheaperEntry(old[from + HASH_A]!);
      for (let field = 0; field < ENTRY; field++) this.#integers[to + field] = old[from + field]!;
    }
  }
}

function byteAt(entry: number, field: number): number {
  return 4 * (entry + BYTES) + field;
}
