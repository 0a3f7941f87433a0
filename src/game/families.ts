import { splitLetters } from "../words/letters.ts";
import { reveal } from "../words/pattern.ts";
import { familySizes, narrow, type Pool } from "./pool.ts";

/** The words of a pool that a guess would give the same pattern. */
export interface Family {
  readonly pattern: string;
  /** Whether this answer reveals nothing. */
  readonly miss: boolean;
  readonly size: number;
  readonly pool: Pool;
}

/** Every answer that a host could give to a letter, in greedy order: the first is the greedy host's. */
export function familiesOf(
  { pool, pattern }: { readonly pool: Pool; readonly pattern: string },
  letter: string,
): [Family, ...Family[]] {
  const { masks } = pool.table.column(letter);
  const sizes = familySizes(pool, letter);
  const places = splitLetters(pattern);
  const families: Family[] = [];
  for (let rank = 0; rank < sizes.length; rank++) {
    if (sizes[rank])
      families.push(new LazyFamily(pool, letter, rank, sizes[rank]!, reveal(places, letter, masks[rank]!)));
  }
  // Ranks already follow the tie rule, and the sort is stable. A pool is never empty.
  return families.sort((a, b) => b.size - a.size) as [Family, ...Family[]];
}

/** Most families are only counted, so their words are gathered when someone asks. */
class LazyFamily implements Family {
  readonly pattern: string;
  readonly miss: boolean;
  readonly size: number;
  readonly #parent: Pool;
  readonly #letter: string;
  readonly #rank: number;
  #pool: Pool | undefined;

  constructor(parent: Pool, letter: string, rank: number, size: number, pattern: string) {
    this.pattern = pattern;
    this.miss = rank === 0;
    this.size = size;
    this.#parent = parent;
    this.#letter = letter;
    this.#rank = rank;
  }

  get pool(): Pool {
    this.#pool ??= narrow(this.#parent, this.#letter, this.#rank, this.size);
    return this.#pool;
  }
}
