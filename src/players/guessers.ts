import { familiesOf } from "../game/families.ts";
import type { Position } from "../game/position.ts";
import type { Par, Stop } from "../search/limit.ts";
import type { Solver } from "../search/solver.ts";
import { HangmanError } from "../words/error.ts";
import { byElimination, byFrequency, type LetterRow, letterTable } from "./letter-table.ts";

/** A guesser's choice. */
export interface Guess {
  readonly letter: string;
  /** From the perfect guesser: the letter holds the misses to `par.high`. */
  readonly par?: Par | undefined;
  /** The guesser ran out of time, and there may be a better letter. */
  readonly unproven?: boolean | undefined;
}

/** Chooses a letter for a position that still has a blank. */
export type Guesser = (position: Position) => Guess;

/** Removes most words for certain: the Evil Hangman handout's A.I. */
export const eliminateGuesser: Guesser = (position) => ({ letter: ranked(position, byElimination)[0].letter });

/** Takes the letter that most words have. */
export const frequencyGuesser: Guesser = (position) => ({ letter: ranked(position, byFrequency)[0].letter });

/** Takes a letter that keeps par, so that no host can force more misses than it must. */
export function perfectGuesser(solver: Solver): Guesser {
  return (position) => {
    const rows = ranked(position, byFrequency);
    const stop = solver.limit();
    const par = solver.parUntil(position.pool, stop);
    for (const { letter } of par.proven ? rows : []) {
      const keepsPar = letter === par.letter || holdsMissesTo(position, letter, par.high, solver, stop);
      if (keepsPar) return { letter, par };
      if (keepsPar === undefined) break;
    }
    return { letter: par.letter ?? rows[0].letter, par, unproven: true };
  };
}

/** Whether guessing the letter guarantees at most so many more misses; undefined if stopped. */
export function holdsMissesTo(
  position: Position,
  letter: string,
  misses: number,
  solver: Solver,
  stop: Stop,
): boolean | undefined {
  for (const family of familiesOf(position, letter)) {
    const left = misses - Number(family.miss);
    // Most families are too small to matter, and their words need not be gathered.
    const isWinnable = family.size <= left + 1 || solver.winnable(family.pool, left, stop);
    if (!isWinnable) return isWinnable;
  }
  return true;
}

function ranked(position: Position, order: (a: LetterRow, b: LetterRow) => number): [LetterRow, ...LetterRow[]] {
  const [first, ...rest] = letterTable(position).sort(order);
  if (!first) throw new HangmanError("game-over", "the word is complete, so there is nothing left to guess");
  return [first, ...rest];
}

const GUESSERS = {
  eliminate: () => eliminateGuesser,
  frequency: () => frequencyGuesser,
  perfect: perfectGuesser,
} satisfies Record<GuesserName, (solver: Solver) => Guesser>;

export type GuesserName = "eliminate" | "frequency" | "perfect";
export const GUESSER_NAMES = Object.keys(GUESSERS) as GuesserName[];

export function guesserNamed(name: GuesserName, solver: Solver): Guesser {
  return GUESSERS[name](solver);
}
