import { need, needOptions, needTypes } from "../basics/arguments.ts";
import { familySizes, needPool, type Pool } from "../game/pool.ts";
import type { WordTable } from "../words/word-table.ts";
import { isRepeatable, type Limit, noLimit, type Par, type Stop } from "./limit.ts";
import { type Effort, type Outcome, Search } from "./search.ts";
import { WordIndex } from "./word-index.ts";

const DEFAULT_CACHE_BYTES = 32 * 2 ** 20;

/** How far a solver searches. */
export interface SolverOptions {
  /** How long each piece of thinking may take. By default, until it is proven. */
  readonly limit?: Limit | undefined;
  /** The most that the cache may take; a short search takes less. Default 32 MiB. */
  readonly cacheBytes?: number | undefined;
}

/** The exact search. Keep one for a whole game: its cache carries over from move to move. */
export class Solver {
  /** @internal */
  readonly limit: Limit;
  readonly #cacheBytes: number;
  #current: { readonly table: WordTable; readonly search: Search } | undefined;
  #earlierNodes = 0;

  constructor(options: SolverOptions = {}) {
    needOptions(options);
    needTypes(options, { limit: "function", cacheBytes: "number" });
    const { limit = noLimit, cacheBytes = DEFAULT_CACHE_BYTES } = options;
    need(cacheBytes >= 0, "cacheBytes", "0 or more", cacheBytes);
    this.limit = limit;
    this.#cacheBytes = cacheBytes;
  }

  /** The positions examined so far. The same questions always give the same count. */
  get nodes(): number {
    return this.#earlierNodes + (this.#current?.search.nodes ?? 0);
  }

  /** The fewest misses that a guesser can guarantee, or its bounds if the limit came first. */
  par(pool: Pool): Par {
    needPool(pool);
    return this.parUntil(pool, this.begin());
  }

  /**
   * Starts a piece of thinking. Under a limit on work it first forgets all that it has learned, so that the result
   * does not depend on what was asked before. `limit()` gives a further allowance without that.
   * @internal
   */
  begin(): Stop {
    if (isRepeatable(this.limit)) this.#current?.search.forget();
    const stop = this.limit();
    need(typeof stop === "function", "limit", "made by timeLimit or workLimit, or give a function as they do", stop);
    return stop;
  }

  /**
   * Several questions can share one `stop`, and so one allowance of time.
   * @internal
   */
  parUntil(pool: Pool, stop: Stop): Par {
    let par = plainBounds(pool);
    const narrow = (misses: number, effort: Effort): Outcome => {
      const search = this.#searchOf(pool);
      const outcome = search.decide(pool.indices, misses, effort, () => stop({ nodes: this.nodes, par }));
      if (outcome === "lost") par = bounds(misses + 1, par.high, par.letter);
      if (outcome === "won") par = bounds(par.low, misses, search.index.letters[search.winningLetter]);
      return outcome;
    };

    // Glances give both bounds at little cost. Then each full search either lowers the guarantee or ends the work.
    for (let misses = 0; misses < par.high; misses++) if (narrow(misses, "glance") === "stopped") return par;
    while (!par.proven) if (narrow(par.high - 1, "full") === "stopped") break;
    return par;
  }

  /**
   * Whether the pool can be finished with at most so many misses; undefined if stopped.
   * @internal
   */
  winnable(pool: Pool, misses: number, stop: Stop): boolean | undefined {
    needPool(pool);
    if (misses < 0 || pool.size <= misses + 1) return misses >= 0;
    const search = this.#searchOf(pool);
    const shouldStop = () => stop({ nodes: this.nodes });
    const glance = search.decide(pool.indices, misses, "glance", shouldStop);
    const outcome = glance === "open" ? search.decide(pool.indices, misses, "full", shouldStop) : glance;
    return outcome === "stopped" ? undefined : outcome === "won";
  }

  #searchOf({ table }: Pool): Search {
    if (this.#current?.table !== table) {
      this.#earlierNodes = this.nodes;
      this.#current = { table, search: new Search(new WordIndex(table), this.#cacheBytes) };
    }
    return this.#current.search;
  }
}

export function needSolver(solver: Solver): void {
  need(solver instanceof Solver, "solver", "a Solver", solver);
}

function bounds(low: number, high: number, letter: string | undefined): Par {
  return { low, high, proven: low === high, letter };
}

/** What holds with no search: each miss on a letter that splits the pool removes a word, and a letter. */
function plainBounds(pool: Pool): Par {
  const splitting = pool.table.alphabet
    .map((letter) => ({ letter, sizes: familySizes(pool, letter) }))
    .filter(({ sizes }) => !sizes.includes(pool.size))
    .sort((a, b) => a.sizes[0]! - b.sizes[0]!);
  return bounds(0, Math.min(pool.size - 1, splitting.length), splitting[0]?.letter);
}
