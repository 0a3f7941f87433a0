import { ranges } from "../basics/text.ts";
import { readGuess } from "../game/position.ts";
import { FIXED_MISSES } from "../players/difficulty.ts";
import { ENGLISH_ALPHABET, MAX_WORD_LENGTH, Spelling } from "../words/letters.ts";
import { checkLength, type WordList } from "../words/word-list.ts";
import { asLetters } from "./display.ts";
import { askUntil, type Io, Refusal, readChoice } from "./io.ts";

/** Asks for the mode. True for debug. */
export async function handleUserInputDebugMode(io: Io): Promise<boolean> {
  const read = (typed: string) => readChoice(typed, ["debug", "play"], "please answer d or p");
  return (await askUntil(io, "Which mode do you want: (d)ebug or (p)lay: ", read)) === "debug";
}

/** Asks for the word's length, until it is one of `lengths`. By default any from 1 to 32 will do. */
export function handleUserInputWordLength(
  io: Io,
  lengths: readonly number[] = Array.from({ length: MAX_WORD_LENGTH }, (_, index) => index + 1),
): Promise<number> {
  return askUntil(io, "How many letters in the word you'll guess: ", (typed) => {
    if (!/^\d{1,9}$/.test(typed)) throw new Refusal(`please answer with a number; the lengths are ${ranges(lengths)}`);
    checkLength(Number(typed), lengths);
    return Number(typed);
  });
}

/** Asks for the difficulty, and gives its misses: 8 or 12. With `fairMisses`, `f` is an answer too. */
export async function handleUserInputDifficulty(io: Io, fairMisses?: () => number): Promise<number> {
  io.say(`How many misses do you want? Hard has ${FIXED_MISSES.hard} and Easy has ${FIXED_MISSES.easy}`);
  if (fairMisses) io.say("or (f)air: just enough misses for perfect play to win", "tip");
  return askUntil(io, "(h)ard or (e)asy> ", (typed) => {
    if (fairMisses && /^f(air)?$/i.test(typed)) return fairMisses();
    return FIXED_MISSES[readChoice(typed, ["hard", "easy"], `please answer ${fairMisses ? "h, e or f" : "h or e"}`)];
  });
}

export interface LetterGuessOptions {
  /** The list whose letters may be guessed. By default they are a to z. */
  readonly list?: WordList | undefined;
  /** Gives the line that answers `?`. */
  readonly hint?: (() => string) | undefined;
}

/** Shows the board, and asks until the answer is a letter not yet guessed. */
export async function handleUserInputLetterGuess(
  lettersGuessed: readonly string[] | string,
  displayString: string,
  io: Io,
  { list, hint }: LetterGuessOptions = {},
): Promise<string> {
  const letters = list ?? { alphabet: ENGLISH_ALPHABET, spelling: new Spelling() };
  io.say(displayString);
  for (;;) {
    const answer = await askUntil(io, "letter> ", (typed) =>
      hint && typed === "?" ? hint : readGuess(typed, letters, asLetters(lettersGuessed)),
    );
    if (typeof answer === "string") return answer;
    io.say(answer(), "hint");
  }
}
