// The handouts' pure functions. They call a pattern a template, and take words as they are, in any case.

import { need, needString, needStrings } from "../basics/arguments.ts";
import { HangmanError } from "../basics/error.ts";
import { quoted } from "../basics/text.ts";
import { split } from "../game/families.ts";
import { wholePool } from "../game/pool.ts";
import { MAX_WORD_LENGTH, splitLetters } from "../words/letters.ts";
import { BLANK } from "../words/pattern.ts";
import { WordTable } from "../words/word-table.ts";
import { asLetters, familyLines } from "./display.ts";
import type { Io } from "./io.ts";

/** The template with the guessed letter shown wherever the word has it. */
export function createTemplate(currTemplate: string, letterGuess: string, word: string): string {
  const places = asLetters(currTemplate, "currTemplate");
  needLetter(letterGuess, "letterGuess");
  needString(word, "word");
  checkFits(word, places.length);
  return splitLetters(word)
    .map((letter, place) => (letter === letterGuess ? letter : places[place]))
    .join("");
}

/** The family of a word for a guess, as a template: `_oo_` for `boot` and `o`. */
export function computeWordFamily(word: string, letterGuess: string): string {
  needString(word, "word");
  return createTemplate(BLANK.repeat(splitLetters(word).length), letterGuess, word);
}

/**
 * Returns the template and the words of the largest family. A tie goes to the family with most blanks. With `debug`,
 * every template is also printed to `output`, which is the console by default.
 */
export function getNewWordList(
  currTemplate: string,
  letterGuess: string,
  wordList: readonly string[],
  debug = false,
  output: Pick<Io, "say"> = { say: (text) => console.log(text) },
): [template: string, words: string[]] {
  const places = asLetters(currTemplate, "currTemplate");
  needLetter(letterGuess, "letterGuess");
  needStrings(wordList, "wordList");
  need(typeof output?.say === "function", "output", "an object with say", output);
  if (wordList.length === 0) throw new HangmanError("no-words", "the word list is empty");
  for (const word of wordList) checkFits(word, places.length);

  const table = new WordTable(BLANK.repeat(places.length), wordList, [...new Set(wordList.flatMap(splitLetters))]);
  const families = split({ pool: wholePool(table), pattern: places.join("") }, letterGuess);
  if (debug) output.say(familyLines(families), "debug");
  return [families[0].pattern, families[0].pool.words()];
}

/** The misses left after a guess, and true if it was a hit. `hangmanWord` is the template after the answer. */
export function processUserGuessClever(
  guessedLetter: string,
  hangmanWord: readonly string[] | string,
  missesLeft: number,
): [missesLeft: number, hit: boolean] {
  needLetter(guessedLetter, "guessedLetter");
  need(Number.isInteger(missesLeft), "missesLeft", "a whole number", missesLeft);
  const hit = asLetters(hangmanWord, "hangmanWord").includes(guessedLetter);
  return [hit ? missesLeft : missesLeft - 1, hit];
}

function needLetter(letter: string, name: string): void {
  need(typeof letter === "string" && splitLetters(letter).length === 1, name, "one letter", letter);
}

function checkFits(word: string, length: number): void {
  if (length > MAX_WORD_LENGTH) throw new HangmanError("bad-length", `a word has at most ${MAX_WORD_LENGTH} letters`);
  if (splitLetters(word).length !== length)
    throw new HangmanError("bad-length", `${quoted(word)} does not fit a template of ${length} letters`);
}
