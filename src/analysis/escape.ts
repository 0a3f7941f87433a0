import { type Game, guess, missesMade, playerMoves } from "../game/game.ts";
import { familySizes, greedyRank, narrow, type Pool } from "../game/pool.ts";
import { unguessedLetters } from "../game/position.ts";
import { greedyHost } from "../players/hosts.ts";
import type { Stop } from "../search/limit.ts";
import { splitLetters } from "../words/letters.ts";

/** A way to beat the greedy host: one was found, none exists, or time ran out. */
export type Escape =
  | {
      readonly outcome: "found";
      /** The line starts after this many of the player's moves. */
      readonly afterMoves: number;
      readonly guesses: readonly string[];
      readonly word: string;
      /** The misses of the whole game, those before the line too. */
      readonly misses: number;
    }
  | { readonly outcome: "none" }
  | { readonly outcome: "timeout" };

/** Wider beams would need more memory than a review should take. */
const WIDEST_BEAM = 2 ** 16;
const STEPS_BETWEEN_CHECKS = 64;

/** A winning line against the greedy host, from the latest position of the game where one is found. */
export function findEscape(game: Game, stop: Stop): Escape {
  const positions = playerMoves(game).map((move) => move.before);
  if (game.missesLeft > 0) positions.push({ ...game, status: "playing" });

  let nodes = 0;
  const shouldStop = () => ++nodes % STEPS_BETWEEN_CHECKS === 0 && stop({ nodes });
  let undecided = positions.toReversed();
  let found: Escape | undefined;
  // Narrow beams go over every position first, so that one hard position cannot use up the time.
  for (let width = 1; undecided.length > 0; width *= 4) {
    const stillUndecided: Game[] = [];
    for (const position of undecided) {
      const line = width > WIDEST_BEAM ? "stopped" : new Beam(position, width, shouldStop).search();
      if (line === "stopped") return found ?? { outcome: "timeout" };
      if (line === "too narrow") stillUndecided.push(position);
      if (typeof line === "string") continue;
      found = proveByReplay(position, line);
      break;
    }
    undecided = stillUndecided;
  }
  return found ?? { outcome: "none" };
}

/** A guess, with what it takes to make the greedy host's pool when that is needed. */
interface Step {
  readonly earlier: Step | undefined;
  readonly letter: string;
  readonly from: Pool;
  readonly rank: number;
  readonly size: number;
  /** The letters that split `from`. No other can split a part of it. */
  readonly splitting: readonly string[];
}

/** Follows every hit, and after each miss only the `width` smallest pools. */
class Beam {
  readonly #start: Game;
  readonly #width: number;
  readonly #shouldStop: () => boolean;
  readonly #seen = new Set<string>();
  #misses: Step[] = [];

  constructor(start: Game, width: number, shouldStop: () => boolean) {
    this.#start = start;
    this.#width = width;
    this.#shouldStop = shouldStop;
  }

  /** The guesses that leave one word. */
  search(): string[] | "none" | "too narrow" | "stopped" {
    let result = this.#follow(this.#start.pool, undefined);
    let isComplete = true;
    for (let missed = 1; missed < this.#start.missesLeft && !result; missed++) {
      const steps = this.#misses.sort((a, b) => a.size - b.size);
      this.#misses = [];
      let followed = 0;
      for (const step of steps) {
        const pool = this.#newPool(step);
        if (pool && followed++ === this.#width) isComplete = false;
        else if (pool) result = this.#follow(pool, step);
        if (result || followed > this.#width) break;
      }
    }
    return result ?? (isComplete ? "none" : "too narrow");
  }

  #follow(pool: Pool, earlier: Step | undefined): string[] | "stopped" | undefined {
    if (pool.size === 1) return lettersOf(earlier);
    if (this.#shouldStop()) return "stopped";
    const splitting: string[] = [];
    const hits: Step[] = [];
    for (const letter of earlier?.splitting ?? unguessedLetters(this.#start)) {
      const sizes = familySizes(pool, letter);
      const rank = greedyRank(sizes);
      if (sizes[rank] === pool.size) continue;
      splitting.push(letter);
      (rank === 0 ? this.#misses : hits).push({ earlier, letter, from: pool, rank, size: sizes[rank]!, splitting });
    }
    for (const step of hits) {
      const hit = this.#newPool(step);
      const result = hit && this.#follow(hit, step);
      if (result) return result;
    }
    return undefined;
  }

  /** A pool that was reached before was reached with no more misses, so it has nothing new to give. */
  #newPool({ from, letter, rank, size }: Step): Pool | undefined {
    const pool = narrow(from, letter, rank, size);
    const key = pool.indices.join();
    if (this.#seen.has(key)) return undefined;
    this.#seen.add(key);
    return pool;
  }
}

function lettersOf(step: Step | undefined): string[] {
  return step ? [...lettersOf(step.earlier), step.letter] : [];
}

function proveByReplay(start: Game, line: readonly string[]): Escape {
  const play = (game: Game, letter: string) => (game.guessed.includes(letter) ? game : guess(game, letter, greedyHost));
  const narrowed = line.reduce(play, start);
  const end = splitLetters(narrowed.currentWord).reduce(play, narrowed);
  if (end.status !== "won") throw new Error(`the escape ${line.join("")} does not win`);
  return {
    outcome: "found",
    afterMoves: playerMoves(start).length,
    guesses: end.guessed.slice(start.guessed.length),
    word: end.list.withAccents(end.currentWord),
    misses: missesMade(end),
  };
}
