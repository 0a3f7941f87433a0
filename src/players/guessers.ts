import { HangmanError } from "../basics/error.ts";
import { familiesOf } from "../game/families.ts";
import type { Position } from "../game/position.ts";
import type { Par, Stop } from "../search/limit.ts";
import type { Solver } from "../search/solver.ts";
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
      const keeps = letter === par.letter || keepsPar(position, letter, par.high, solver, stop);
      if (keeps) return { letter, par };
      if (keeps === undefined) break;
    }
    return { letter: par.letter ?? rows[0].letter, par, unproven: true };
  };
}

/** Whether a letter keeps the pool's par; undefined if stopped. No subset has a higher par, so only the miss can fail. */
export function keepsPar(
  position: Position,
  letter: string,
  par: number,
  solver: Solver,
  stop: Stop,
): boolean | undefined {
  const miss = familiesOf(position, letter).find((family) => family.miss);
  return !miss || (miss.size < position.pool.size && solver.winnable(miss.pool, par - 1, stop));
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

/** The guessers that come with the package. */
export type GuesserName = "eliminate" | "frequency" | "perfect";
export const GUESSER_NAMES = Object.keys(GUESSERS) as GuesserName[];

export function guesserNamed(name: GuesserName, solver: Solver): Guesser {
  return GUESSERS[name](solver);
}
