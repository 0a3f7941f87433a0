import { counted, grouped } from "../basics/text.ts";
import type { Position } from "../game/position.ts";
import { type GuesserName, guesserNamed } from "../players/guessers.ts";
import { byElimination, byFrequency, type LetterRow, letterTable } from "../players/letter-table.ts";
import { Solver } from "../search/solver.ts";
import { BLANK } from "../words/pattern.ts";
import { isWinCertain, type ParReport, parReport, parText } from "./par.ts";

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

/** Why the advised letter is the one, in words: "you will miss at most 4 more times". */
export function hintReason({ strategy, letters, poolSize, par, parAtLeast, proven }: Hint): string {
  const [row] = letters;
  if (!row) return "the word is complete";
  if (par !== undefined && parAtLeast !== undefined) {
    const promise = par === 0 ? "you will not miss again" : `you will miss at most ${counted(par, "more time")}`;
    return proven ? promise : `${promise} (unproven: out of time, par is ${parText({ par, parAtLeast })})`;
  }
  const words = counted(poolSize, "word");
  if (poolSize === 1) return "only one word fits";
  if (strategy === "frequency") return `it is in ${grouped(row.inWords)} of the ${words}`;
  return `whatever the answer, it removes at least ${grouped(poolSize - row.worstLeft)} of the ${words}`;
}

/** What a perfect hint means for a game with so many misses left. */
export function hintOutlook({ par = Number.POSITIVE_INFINITY, parAtLeast = 0 }: Hint, missesLeft: number): string {
  const isCertain = isWinCertain({ par, parAtLeast }, missesLeft);
  if (isCertain === undefined) return "whether the win can be guaranteed is unproven";
  return isCertain ? "the win can still be guaranteed" : "the win cannot be guaranteed";
}
