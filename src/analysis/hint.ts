import type { Position } from "../game/position.ts";
import { type GuesserName, guesserNamed } from "../players/guessers.ts";
import { byElimination, byFrequency, type LetterRow, letterTable } from "../players/letter-table.ts";
import { Solver } from "../search/solver.ts";
import { BLANK } from "../words/pattern.ts";
import { type ParReport, parReport } from "./par.ts";

/** How a hint is found. */
export interface HintOptions {
  /** Default `eliminate`. */
  readonly strategy?: GuesserName | undefined;
  /** For `perfect`. By default a new one, with no limit. */
  readonly solver?: Solver | undefined;
}

/** Advice on a position. Par and `proven` come with the `perfect` strategy alone. */
export interface Hint extends Partial<ParReport> {
  readonly strategy: GuesserName;
  /** Null when the word is complete. */
  readonly letter: string | null;
  readonly poolSize: number;
  readonly words: readonly string[];
  /** Every unguessed letter of the pool, the advised one first. */
  readonly letters: readonly LetterRow[];
  readonly proven?: boolean;
}

/** The letter to guess, with the table behind it. */
export function hint(position: Position, { strategy = "eliminate", solver = new Solver() }: HintOptions = {}): Hint {
  const { pool, pattern } = position;
  const rows = letterTable(position).sort(strategy === "eliminate" ? byElimination : byFrequency);
  const guess = pattern.includes(BLANK) ? guesserNamed(strategy, solver)(position) : undefined;
  const par = strategy === "perfect" ? (guess?.par ?? solver.par(pool)) : undefined;
  const isAdvised = (row: LetterRow) => Number(row.letter === guess?.letter);
  return {
    strategy,
    letter: guess?.letter ?? null,
    ...(par && { ...parReport(par), proven: !guess?.unproven }),
    poolSize: pool.size,
    letters: rows.sort((a, b) => isAdvised(b) - isAdvised(a)),
    words: pool.words(),
  };
}
