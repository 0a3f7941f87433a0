// The handout's questions. Each uses the keyboard and the screen, unless it is given another `Io`.
import { need, needOptions, needString, needStrings, needTypes } from "../basics/arguments.ts";
import { askUntil, type Io, needIo } from "../dialogue/io.ts";
import { askForDifficulty, askForGuess, askForLength, MODE_QUESTION } from "../dialogue/questions.ts";
import { readGuess } from "../game/position.ts";
import { FIXED_MISSES } from "../players/difficulty.ts";
import { ENGLISH_ALPHABET, MAX_WORD_LENGTH, splitLetters } from "../words/letters.ts";
import { Spelling } from "../words/spelling.ts";
import { needList, type WordList } from "../words/word-list.ts";
import { consoleIo } from "./console.ts";

/** Asks for the mode. It returns true for "d", which is debug mode, and false otherwise. */
export async function handleUserInputDebugMode(io: Io = consoleIo): Promise<boolean> {
  return askUntil(io, MODE_QUESTION, (typed) => ["d", "debug"].includes(typed.toLowerCase()));
}

/** Asks for the word's length, until it is one of `lengths`. By default any from 1 to 32 will do. */
export async function handleUserInputWordLength(
  io: Io = consoleIo,
  lengths: readonly number[] = Array.from({ length: MAX_WORD_LENGTH }, (_, index) => index + 1),
): Promise<number> {
  need(Array.isArray(lengths) && lengths.every(Number.isInteger), "lengths", "an array of whole numbers", lengths);
  return askForLength(io, lengths);
}

/** Asks for the difficulty, and gives its misses: 8 or 12. With `fairMisses`, `f` is an answer too. */
export async function handleUserInputDifficulty(io: Io = consoleIo, fairMisses?: () => number): Promise<number> {
  needTypes({ fairMisses }, { fairMisses: "function" });
  const difficulty = await askForDifficulty(io, fairMisses !== undefined);
  return difficulty === "fair" ? fairMisses!() : FIXED_MISSES[difficulty];
}

/** Optional additions to the handout's question for a letter. */
export interface LetterGuessOptions {
  /** The list whose letters may be guessed. By default they are a to z. */
  readonly list?: WordList | undefined;
  /** Returns the hint to show when the player types `?`. */
  readonly hint?: (() => string) | undefined;
}

/** Shows the board, and asks until the answer is a letter not yet guessed. */
export async function handleUserInputLetterGuess(
  lettersGuessed: readonly string[] | string,
  displayString: string,
  io: Io = consoleIo,
  options: LetterGuessOptions = {},
): Promise<string> {
  const guessed = asLetters(lettersGuessed, "lettersGuessed");
  needString(displayString, "displayString");
  needIo(io);
  needOptions(options);
  needTypes(options, { hint: "function" });
  if (options.list !== undefined) needList(options.list);
  const letters = options.list ?? { alphabet: ENGLISH_ALPHABET, spelling: new Spelling() };
  io.say(displayString);
  return askForGuess(io, (typed) => readGuess(typed, letters, guessed), options.hint);
}

/** Accepts letters as an array or a string. Spaces in a string are ignored, since the handout prints them in templates. */
export function asLetters(letters: readonly string[] | string, name: string): readonly string[] {
  if (typeof letters === "string") return splitLetters(letters.replaceAll(" ", ""));
  needStrings(letters, name);
  return letters;
}
