import { familySizes } from "../game/pool.ts";
import { type Position, unguessedLetters } from "../game/position.ts";

/** What one guess would do to the pool. */
export interface LetterRow {
  readonly letter: string;
  /** How many words have the letter. */
  readonly inWords: number;
  /** The size of its largest family: the most words that can be left. */
  readonly worstLeft: number;
}

/** The unguessed letters that occur in the pool, in alphabet order. */
export function letterTable(position: Position): LetterRow[] {
  const { pool } = position;
  return unguessedLetters(position)
    .map((letter) => {
      const sizes = familySizes(pool, letter);
      return { letter, inWords: pool.size - sizes[0]!, worstLeft: sizes.reduce((a, b) => Math.max(a, b)) };
    })
    .filter((row) => row.inWords > 0);
}

// Sorting is stable, so rows that these comparisons leave equal stay in alphabet order.

export function byElimination(a: LetterRow, b: LetterRow): number {
  return a.worstLeft - b.worstLeft || b.inWords - a.inWords;
}

export function byFrequency(a: LetterRow, b: LetterRow): number {
  return b.inWords - a.inWords || a.worstLeft - b.worstLeft;
}
