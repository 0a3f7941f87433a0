import { need } from "../basics/arguments.ts";
import type { WordTable } from "../words/word-table.ts";

/** The words that still fit everything the host has said. Never empty, and never changed. */
export class Pool {
  // The fields are private, so that TypeScript accepts no other object as a pool and `JSON.stringify` leaves them out.
  readonly #table: WordTable;
  readonly #indices: Int32Array;

  /** @internal */
  constructor(table: WordTable, indices: Int32Array) {
    this.#table = table;
    this.#indices = indices;
  }

  /** @internal */
  get table(): WordTable {
    return this.#table;
  }

  /**
   * Ascending indices into the table.
   * @internal
   */
  get indices(): Int32Array {
    return this.#indices;
  }

  get size(): number {
    return this.indices.length;
  }

  words(): string[] {
    return Array.from(this.indices, (index) => this.table.words[index]!);
  }
}

export function needPool(pool: Pool): void {
  need(pool instanceof Pool, "pool", "the pool of a game, a position or a family", pool);
}

export function wholePool(table: WordTable): Pool {
  const indices = new Int32Array(table.words.length);
  for (let index = 0; index < indices.length; index++) indices[index] = index;
  return new Pool(table, indices);
}

/** A pool of the whole table except for the words at these indices. */
export function poolWithout(table: WordTable, leftOut: readonly number[]): Pool {
  const isOut = new Uint8Array(table.words.length);
  for (const index of leftOut) isOut[index] = 1;
  const indices = new Int32Array(isOut.length);
  let size = 0;
  for (let index = 0; index < isOut.length; index++) if (!isOut[index]) indices[size++] = index;
  return new Pool(table, indices.subarray(0, size));
}

/** The words of its table that a pool lacks. */
export function wordsOutside({ table, indices }: Pool): string[] {
  const outside: string[] = [];
  for (let index = 0, next = 0; index < table.words.length; index++) {
    if (indices[next] === index) next++;
    else outside.push(table.words[index]!);
  }
  return outside;
}

/** How many words of the pool have each rank of the letter's column. The first count is the miss. */
export function familySizes({ table, indices }: Pool, letter: string): Int32Array {
  const { ranks, sizes: sizesInTable } = table.column(letter);
  if (indices.length === ranks.length) return sizesInTable.slice();
  const sizes = new Int32Array(sizesInTable.length);
  // This loop and the one in `narrow` take four words at a time, and read all four before writing. That lets the
  // processor overlap the reads.
  let i = 0;
  for (const end = indices.length - 3; i < end; i += 4) {
    const a = ranks[indices[i]!]!;
    const b = ranks[indices[i + 1]!]!;
    const c = ranks[indices[i + 2]!]!;
    const d = ranks[indices[i + 3]!]!;
    sizes[a]!++;
    sizes[b]!++;
    sizes[c]!++;
    sizes[d]!++;
  }
  for (; i < indices.length; i++) sizes[ranks[indices[i]!]!]!++;
  return sizes;
}

/** The `size` words of the pool that have the given rank in the letter's column. */
export function narrow({ table, indices }: Pool, letter: string, rank: number, size: number): Pool {
  const { ranks } = table.column(letter);
  const kept = new Int32Array(size);
  // Every word is written, but the write position advances only for a match. This avoids a branch that is hard to
  // predict.
  let i = 0;
  let count = 0;
  for (; count + 4 <= size; i += 4) {
    const a = indices[i]!;
    const b = indices[i + 1]!;
    const c = indices[i + 2]!;
    const d = indices[i + 3]!;
    const second = count + oneIfEqual(ranks[a]!, rank);
    const third = second + oneIfEqual(ranks[b]!, rank);
    const fourth = third + oneIfEqual(ranks[c]!, rank);
    const next = fourth + oneIfEqual(ranks[d]!, rank);
    kept[count] = a;
    kept[second] = b;
    kept[third] = c;
    kept[fourth] = d;
    count = next;
  }
  for (; count < size; i++) if (ranks[indices[i]!] === rank) kept[count++] = indices[i]!;
  return new Pool(table, kept);
}

function oneIfEqual(a: number, b: number): number {
  return ((a ^ b) - 1) >>> 31;
}
