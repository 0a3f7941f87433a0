import { need, needString } from "../basics/arguments.ts";
import { WordList } from "../words/word-list.ts";
import { Pool, wholePool } from "./pool.ts";
import { gameRefusal } from "./refusals.ts";

/** What a guesser knows. */
export interface Position {
  readonly list: WordList;
  readonly pool: Pool;
  /** What the guesser sees, such as `_e__e_`. */
  readonly pattern: string;
  /** The letters guessed so far, both hits and misses. */
  readonly guessed: readonly string[];
  /** The game is lost when this reaches 0. A game has it, and so has a position in the arena. */
  readonly missesLeft?: number | undefined;
}

/** A game on paper usually allows one miss for each part of the figure: head, body, two arms and two legs. */
const USUAL_MISSES = 6;

/** The misses left of a game played elsewhere, when nobody has said how many it allows. */
export function usualMissesLeft(missed: number): number {
  return Math.max(1, USUAL_MISSES - missed);
}

export function needPosition(value: Position, name = "position"): void {
  const isReal = value?.list instanceof WordList && value.pool instanceof Pool;
  const isWhole = isReal && typeof value.pattern === "string" && Array.isArray(value.guessed);
  need(isWhole, name, "a game or a position that this library made (to store a game, use toRecord)", value);
}

/** The position before any guess, whose pool is every entry of the shape. */
export function openingPosition(list: WordList, shape: string): Position {
  return { list, pool: wholePool(list.table(shape)), pattern: shape, guessed: [] };
}

/** One position for each shape of the length. A list without phrases has only one shape. */
export function openingPositions(list: WordList, length: number): Position[] {
  return list.shapes(length).map((shape) => openingPosition(list, shape));
}

/** The position once a host has answered a letter with this family. */
export function positionAfter(
  { list, guessed }: Position,
  letter: string,
  { pool, pattern }: Pick<Position, "pool" | "pattern">,
): Position {
  return { list, pool, pattern, guessed: [...guessed, letter] };
}

export function unguessedLetters({ list, guessed }: Position): string[] {
  return list.alphabet.filter((letter) => !guessed.includes(letter));
}

/** Reads a typed guess as a letter of the alphabet that has not been guessed yet. */
export function readGuess(
  typed: string,
  list: Pick<WordList, "alphabet" | "spelling">,
  guessed: readonly string[],
): string {
  needString(typed, "the letter");
  const letters = lettersMeant(typed, list);
  const open = letters.find((letter) => !guessed.includes(letter));
  if (open !== undefined) return open;
  if (letters.length > 0) throw gameRefusal("already-guessed", { letter: letters[0]! });
  if (list.spelling.read(typed.trim()).length !== 1) throw gameRefusal("not-one-letter");
  throw gameRefusal("not-in-alphabet", { typed: typed.trim() });
}

/** The letters of the alphabet that a guess may mean, the likeliest first. */
export function lettersMeant(typed: string, list: Pick<WordList, "alphabet" | "spelling">): string[] {
  return list.spelling.meanings(typed.trim()).filter((letter) => list.alphabet.includes(letter));
}
