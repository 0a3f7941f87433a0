import { need, needOptions } from "../basics/arguments.ts";
import type { Coded } from "../basics/coded.ts";
import type { Host } from "../game/game.ts";
import { needPosition, type Position } from "../game/position.ts";
import { type GuesserName, guesserNamed } from "../players/guessers.ts";
import { byElimination, byFrequency, type LetterRow, letterTable } from "../players/letter-table.ts";
import type { Line } from "../players/lines/line.ts";
import type { Solver } from "../search/solver.ts";
import { BLANK } from "../words/pattern.ts";
import { type ParReport, parReport } from "./par.ts";

/** How `hint` chooses. */
export interface HintOptions {
  /** Default `eliminate`. */
  readonly strategy?: GuesserName | undefined;
  /** By default `perfect` has no limit, and `outwit` a fixed amount of work. */
  readonly solver?: Solver | undefined;
  /** The predictable host that `outwit` plans against. Default `greedy`. */
  readonly host?: string | Host | undefined;
}

/** Advice on a position. Par comes with the `perfect` strategy alone, and the line with `outwit`. */
export interface Hint extends Partial<ParReport> {
  readonly strategy: GuesserName;
  /** Null when the word is complete. */
  readonly letter: string | null;
  readonly poolSize: number;
  readonly words: readonly string[];
  /** Every unguessed letter of the pool, the advised one first. */
  readonly letters: readonly LetterRow[];
  readonly line?: Line;
  /** With par, whether the letter is proven to keep it. With a line, whether it is proven to have fewest misses. */
  readonly proven?: boolean;
}

/**
 * The letter to guess, with the table behind it.
 * @throws {HangmanError} if there is no such strategy.
 */
export function hint(position: Position, options: HintOptions = {}): Hint {
  needPosition(position);
  needOptions(options);
  const { strategy = "eliminate", solver, host } = options;
  need(typeof strategy === "string", "strategy", "a guesser's name", strategy);
  const guesser = guesserNamed(strategy, solver, host);
  const guess = position.pattern.includes(BLANK) ? guesser(position) : undefined;
  const par = guess?.par ?? (strategy === "perfect" ? { low: 0, high: 0 } : undefined);
  const proven = !guess?.unproven;
  const isAdvised = (row: LetterRow) => Number(row.letter === guess?.letter);
  return {
    strategy,
    letter: guess?.letter ?? null,
    ...(par && { ...parReport(par), proven }),
    ...(guess?.line && { line: guess.line, proven }),
    poolSize: position.pool.size,
    letters: letterTable(position)
      .sort(strategy === "eliminate" ? byElimination : byFrequency)
      .sort((a, b) => isAdvised(b) - isAdvised(a)),
    words: position.pool.words(),
  };
}

/** Why a hint's letter is the one. `wording/hint.ts` has the English of each code. */
export type HintReasons = {
  "word-complete"(): string;
  "one-word-fits"(): string;
  par(values: ParReport): string;
  "par-unproven"(values: ParReport): string;
  line(values: { misses: number }): string;
  "line-unproven"(values: { misses: number }): string;
  "in-most-words"(values: { inWords: number; poolSize: number }): string;
  "removes-most-words"(values: { removed: number; poolSize: number }): string;
};

export function reasonForHint(advice: Hint): Coded<HintReasons> {
  const { strategy, letters, poolSize, par, parAtLeast, line, proven = true } = advice;
  const [row] = letters;
  if (!row) return { code: "word-complete" };
  if (par !== undefined && parAtLeast !== undefined) {
    return { code: proven ? "par" : "par-unproven", values: { par, parAtLeast } };
  }
  if (poolSize === 1) return { code: "one-word-fits" };
  if (line) return { code: proven || line.misses === 0 ? "line" : "line-unproven", values: { misses: line.misses } };
  if (strategy === "frequency") return { code: "in-most-words", values: { inWords: row.inWords, poolSize } };
  return { code: "removes-most-words", values: { removed: poolSize - row.worstLeft, poolSize } };
}
