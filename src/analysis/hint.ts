import { need, needOptions } from "../basics/arguments.ts";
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
