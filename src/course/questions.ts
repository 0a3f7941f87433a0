import { need, needOptions, needString, needTypes } from "../basics/arguments.ts";
import { ranges } from "../basics/text.ts";
import { readGuess } from "../game/position.ts";
import { type Difficulty, FIXED_MISSES } from "../players/difficulty.ts";
import { ENGLISH_ALPHABET, MAX_WORD_LENGTH, Spelling } from "../words/letters.ts";
import { checkLength, needList, type WordList } from "../words/word-list.ts";
import { asLetters } from "./display.ts";
import { askUntil, InvalidAnswer, type Io, needIo, readChoice } from "./io.ts";

/** Asks for the mode, and returns true for debug mode. */
export async function handleUserInputDebugMode(io: Io): Promise<boolean> {
  const read = (typed: string) => readChoice(typed, ["debug", "play"], "please answer d or p");
  return (await askUntil(io, "Which mode do you want: (d)ebug or (p)lay: ", read)) === "debug";
}

/** Asks for the word's length, until it is one of `lengths`. By default any from 1 to 32 will do. */
export async function handleUserInputWordLength(
  io: Io,
  lengths: readonly number[] = Array.from({ length: MAX_WORD_LENGTH }, (_, index) => index + 1),
): Promise<number> {
  need(Array.isArray(lengths) && lengths.every(Number.isInteger), "lengths", "an array of whole numbers", lengths);
  return askUntil(io, "How many letters in the word you'll guess: ", (typed) => {
    if (!/^\d{1,9}$/.test(typed))
      throw new InvalidAnswer(`please answer with a number; the lengths are ${ranges(lengths)}`);
    checkLength(Number(typed), lengths);
    return Number(typed);
  });
}

/** Asks for the difficulty, and gives its misses: 8 or 12. With `fairMisses`, `f` is an answer too. */
export async function handleUserInputDifficulty(io: Io, fairMisses?: () => number): Promise<number> {
  needTypes({ fairMisses }, { fairMisses: "function" });
  const difficulty = await askForDifficulty(io, fairMisses !== undefined);
  return difficulty === "fair" ? fairMisses!() : FIXED_MISSES[difficulty];
}

export function askForDifficulty(io: Io, offersFair: boolean): Promise<Difficulty> {
  needIo(io);
  io.say(`How many misses do you want? Hard has ${FIXED_MISSES.hard} and Easy has ${FIXED_MISSES.easy}`);
  if (offersFair) io.say("or (f)air: just enough misses for perfect play to win", "tip");
  return askUntil<Difficulty>(io, "(h)ard or (e)asy> ", (typed) =>
    offersFair
      ? readChoice(typed, ["hard", "easy", "fair"], "please answer h, e or f")
      : readChoice(typed, ["hard", "easy"], "please answer h or e"),
  );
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
  io: Io,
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

export function askForGuess(io: Io, read: (typed: string) => string, hint?: () => string): Promise<string> {
  return askUntil(io, "letter> ", (typed) => {
    if (!hint || typed !== "?") return read(typed);
    io.say(hint(), "hint");
    return undefined;
  });
}
