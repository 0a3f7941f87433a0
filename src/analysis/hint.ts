import { need, needOptions } from "../basics/arguments.ts";
import type { Coded } from "../basics/coded.ts";
import type { Host } from "../game/game.ts";
import { needPosition, type Position } from "../game/position.ts";
import { type GuesserName, guesserNamed, missesLeftIn } from "../players/guessers.ts";
import { byElimination, byFrequency, type LetterRow, letterTable } from "../players/letter-table.ts";
import type { Line } from "../players/lines/line.ts";
import type { Solver } from "../search/solver.ts";
import { BLANK } from "../words/pattern.ts";
import { type LikelyWord, likeliestWords } from "../words/weights.ts";
import { type ParReport, parReport } from "./par.ts";

/** How `hint` chooses. */
export interface HintOptions {
  /** Default `eliminate`. */
  readonly strategy?: GuesserName | undefined;
  /** By default `perfect` has no limit, and `outwit` and `likely` a fixed amount of work. */
  readonly solver?: Solver | undefined;
  /** The predictable host that `outwit` plans against. Default `greedy`. */
  readonly host?: string | Host | undefined;
  /** For `likely`. By default a game's own, or else 6 less the misses so far, and at least 1. */
  readonly missesLeft?: number | undefined;
}

/** Advice on a position. Par comes with the `perfect` strategy alone, the line with `outwit`, and the chance with `likely`. */
export interface Hint extends Partial<ParReport> {
  readonly strategy: GuesserName;
  /** Null when the word is complete. */
  readonly letter: string | null;
  readonly poolSize: number;
  readonly words: readonly string[];
  /** Every unguessed letter of the pool, the advised one first. */
  readonly letters: readonly LetterRow[];
  readonly line?: Line;
  /** Following the hints wins at least this share of the pool's weight, from 0 to 1, with `missesLeft`. */
  readonly chance?: number;
  readonly missesLeft?: number;
  /** With a chance, on a list that has weights: up to ten words with a chance of 1% or more, the likeliest first. */
  readonly likeliest?: readonly LikelyWord[];
  /** Whether the letter is proven to keep par, the line to have fewest misses, or the chance to be the best. */
  readonly proven?: boolean;
}

/**
 * The letter to guess, with the table behind it.
 * @throws {HangmanError} if there is no such strategy.
 */
export function hint(position: Position, options: HintOptions = {}): Hint {
  needPosition(position);
  needOptions(options);
  const { strategy = "eliminate", solver, host, missesLeft = position.missesLeft } = options;
  need(typeof strategy === "string", "strategy", "a guesser's name", strategy);
  const guesser = guesserNamed(strategy, solver, host);
  const asked = { ...position, missesLeft };
  const guess = position.pattern.includes(BLANK) ? guesser(asked) : undefined;
  const words = position.pool.words();
  const { weights } = position.list;
  const par = guess?.par ?? (strategy === "perfect" ? { low: 0, high: 0 } : undefined);
  const proven = !guess?.unproven;
  const isAdvised = (row: LetterRow) => Number(row.letter === guess?.letter);
  return {
    strategy,
    letter: guess?.letter ?? null,
    ...(par && { ...parReport(par), proven }),
    ...(guess?.line && { line: guess.line, proven }),
    ...(strategy === "likely" && {
      chance: guess?.chance ?? 1,
      missesLeft: missesLeftIn(asked),
      ...(weights && { likeliest: likeliestWords(words, weights) }),
      proven,
    }),
    poolSize: position.pool.size,
    letters: letterTable(position)
      .sort(strategy === "eliminate" ? byElimination : byFrequency)
      .sort((a, b) => isAdvised(b) - isAdvised(a)),
    words,
  };
}

/** A chance for a person to read. */
export interface ChanceReport {
  /** A whole number. It is rounded down, so that 100 means that the win is certain. */
  readonly percent: number;
  readonly missesLeft: number;
}

export function chanceReason(chance: number, missesLeft: number, proven: boolean) {
  // A share such as 0.29 is stored as a little less. Without the added 1e-9 it would be rounded down to 28%.
  const percent = chance === 1 ? 100 : Math.min(99, Math.floor(100 * chance + 1e-9));
  return { code: proven ? "chance" : "chance-unproven", values: { percent, missesLeft } } as const;
}

/** Why a hint's letter is the one. `wording/hint.ts` has the English of each code. */
export type HintReasons = {
  "word-complete"(): string;
  "one-word-fits"(): string;
  par(values: ParReport): string;
  "par-unproven"(values: ParReport): string;
  line(values: { misses: number }): string;
  "line-unproven"(values: { misses: number }): string;
  chance(values: ChanceReport): string;
  "chance-unproven"(values: ChanceReport): string;
  "in-most-words"(values: { inWords: number; poolSize: number }): string;
  "removes-most-words"(values: { removed: number; poolSize: number }): string;
};

export function reasonForHint(advice: Hint): Coded<HintReasons> {
  const { strategy, letters, poolSize, par, parAtLeast, line, chance, missesLeft, proven = true } = advice;
  const [row] = letters;
  if (!row) return { code: "word-complete" };
  if (par !== undefined && parAtLeast !== undefined) {
    return { code: proven ? "par" : "par-unproven", values: { par, parAtLeast } };
  }
  if (poolSize === 1) return { code: "one-word-fits" };
  if (chance !== undefined && missesLeft !== undefined) return chanceReason(chance, missesLeft, proven);
  if (line) return { code: proven || line.misses === 0 ? "line" : "line-unproven", values: { misses: line.misses } };
  if (strategy === "frequency") return { code: "in-most-words", values: { inWords: row.inWords, poolSize } };
  return { code: "removes-most-words", values: { removed: poolSize - row.worstLeft, poolSize } };
}
