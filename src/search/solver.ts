import { need, needOptions, needTypes } from "../basics/arguments.ts";
import { familySizes, needPool, type Pool } from "../game/pool.ts";
import type { WordTable } from "../words/word-table.ts";
import { isRepeatable, type Limit, noLimit, type Par, type Stop } from "./limit.ts";
import { type Effort, type Outcome, prepareSearch, type Search } from "./search.ts";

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
  #current: { readonly table: WordTable; readonly preparing: Generator<void, Search>; search?: Search } | undefined;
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
    return this.#earlierNodes + (this.#current?.search?.nodes ?? 0);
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
    if (isRepeatable(this.limit)) this.#current?.search?.forget();
    const stop = this.limit();
    need(typeof stop === "function", "limit", "made by timeLimit or workLimit, or give a function as they do", stop);
    return stop;
  }

  /**
   * Several questions can share one `stop`, and so one allowance of time.
   * @internal
   */
  parUntil(pool: Pool, stop: Stop): Par {
    return this.worstParUntil([pool], stop);
  }

  /**
   * The greatest par of several pools, such as the shapes of one length, with the letter for that pool.
   * Progress tells of the bounds for them all.
   * @internal
   */
  worstParUntil(pools: readonly Pool[], stop: Stop): Par {
    const pars = pools.map(plainBounds);
    let low = 0;
    for (const [place, pool] of pools.entries()) {
      if (pars[place]!.high <= low) continue;
      const stopsAt = (par: Par) => stop({ nodes: this.nodes, par: worstOf(pars.with(place, par)) });
      pars[place] = this.#narrowed(pool, pars[place]!, stopsAt);
      low = Math.max(low, pars[place].low);
    }
    return worstOf(pars);
  }

  /**
   * Whether the pool can be finished with at most so many misses; undefined if stopped.
   * @internal
   */
  winnable(pool: Pool, misses: number, stop: Stop): boolean | undefined {
    needPool(pool);
    if (misses < 0 || pool.size <= misses + 1) return misses >= 0;
    const shouldStop = () => stop({ nodes: this.nodes });
    const search = this.#searchOf(pool, shouldStop);
    if (!search) return undefined;
    const glance = search.decide(pool.indices, misses, "glance", shouldStop);
    const outcome = glance === "open" ? search.decide(pool.indices, misses, "full", shouldStop) : glance;
    return outcome === "stopped" ? undefined : outcome === "won";
  }

  #narrowed(pool: Pool, known: Par, stopsAt: (par: Par) => boolean): Par {
    let par = known;
    const shouldStop = () => stopsAt(par);
    const search = this.#searchOf(pool, shouldStop);
    if (!search) return par;
    const narrow = (misses: number, effort: Effort): Outcome => {
      const outcome = search.decide(pool.indices, misses, effort, shouldStop);
      if (outcome === "lost") par = bounds(misses + 1, par.high, par.letter);
      if (outcome === "won") par = bounds(par.low, misses, search.index.letters[search.winningLetter]);
      return outcome;
    };

    // Glances give both bounds at little cost. Then each full search either lowers the guarantee or ends the work.
    for (let misses = 0; misses < par.high; misses++) if (narrow(misses, "glance") === "stopped") return par;
    while (!par.proven) if (narrow(par.high - 1, "full") === "stopped") break;
    return par;
  }

  /** Undefined if stopped while preparing. The next question carries on from there. */
  #searchOf({ table }: Pool, shouldStop: () => boolean): Search | undefined {
    if (this.#current?.table !== table) {
      this.#earlierNodes = this.nodes;
      this.#current = { table, preparing: prepareSearch(table, this.#cacheBytes) };
    }
    while (!this.#current.search) {
      const step = this.#current.preparing.next();
      if (step.done) this.#current.search = step.value;
      // A limit on work must not hear of a preparation that a used solver would skip.
      else if (!isRepeatable(this.limit) && shouldStop()) return undefined;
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

function worstOf(pars: readonly Par[]): Par {
  const { high, letter } = pars.reduce((worst, each) => (each.high > worst.high ? each : worst));
  const low = pars.reduce((most, each) => Math.max(most, each.low), 0);
  return bounds(low, high, letter);
}

/** What holds with no search: each miss on a letter that splits the pool removes a word, and a letter. */
function plainBounds(pool: Pool): Par {
  const splitting = pool.table.alphabet
    .map((letter) => ({ letter, sizes: familySizes(pool, letter) }))
    .filter(({ sizes }) => !sizes.includes(pool.size))
    .sort((a, b) => a.sizes[0]! - b.sizes[0]!);
  return bounds(0, Math.min(pool.size - 1, splitting.length), splitting[0]?.letter);
}
