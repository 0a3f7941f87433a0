import { need, needString } from "../basics/arguments.ts";
import { HangmanError } from "../basics/error.ts";
import { quoted } from "../basics/text.ts";
import { WordList } from "../words/word-list.ts";
import type { Family } from "./families.ts";
import { Pool, wholePool } from "./pool.ts";

/** What a guesser knows. */
export interface Position {
  readonly list: WordList;
  readonly pool: Pool;
  /** What the guesser sees, such as `_e__e_`. */
  readonly pattern: string;
  /** Hits and misses alike. */
  readonly guessed: readonly string[];
}

export function needPosition(value: Position, name = "position"): void {
  const isReal = value?.list instanceof WordList && value.pool instanceof Pool;
  const isWhole = isReal && typeof value.pattern === "string" && Array.isArray(value.guessed);
  need(isWhole, name, "a game or a position that this library made (to store a game, use toRecord)", value);
}

/** Every entry of a shape, before any guess. */
export function openingPosition(list: WordList, shape: string): Position {
  return { list, pool: wholePool(list.table(shape)), pattern: shape, guessed: [] };
}

/** One for each shape of the length. Plain words have one. */
export function openingPositions(list: WordList, length: number): Position[] {
  return list.shapes(length).map((shape) => openingPosition(list, shape));
}

export function positionAfter({ list, guessed }: Position, letter: string, { pool, pattern }: Family): Position {
  return { list, pool, pattern, guessed: [...guessed, letter] };
}

export function unguessedLetters({ list, guessed }: Position): string[] {
  return list.alphabet.filter((letter) => !guessed.includes(letter));
}

/** A typed guess as a letter of the alphabet that is still open. */
export function readGuess(
  typed: string,
  list: Pick<WordList, "alphabet" | "spelling">,
  guessed: readonly string[],
): string {
  needString(typed, "the letter");
  const [letter, ...more] = list.spelling.read(typed.trim());
  if (letter === undefined || more.length > 0) throw new HangmanError("bad-letter", "a guess is one letter");
  if (!list.alphabet.includes(letter)) {
    throw new HangmanError("bad-letter", `${quoted(typed.trim())} is not a letter of the word list's alphabet`);
  }
  if (guessed.includes(letter)) throw new HangmanError("repeated-letter", "you already guessed that");
  return letter;
}
