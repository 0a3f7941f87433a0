import { isWord, splitLetters } from "../words/letters.ts";
import type { WordList } from "../words/word-list.ts";
import type { Position } from "./position.ts";
import { readLetters, readPattern, readPosition } from "./typed-position.ts";
import { typedRefusal } from "./typed-refusals.ts";

/** A game played elsewhere. On a list of single words, a phrase is a position for each word, with the same guesses. */
export interface TypedGame {
  /** A word of one letter has no position if the list has no such words. */
  readonly parts: readonly { readonly pattern: string; readonly position: Position | undefined }[];
  readonly missed: readonly string[];
}

/** @throws {HangmanError} if the input cannot be read, or contradicts itself or the list. */
export function readTypedGame(list: WordList, typedPattern: string, typedMisses: string): TypedGame {
  const typedParts = list.options.phrases ? [typedPattern] : wordsOf(typedPattern);
  const patterns = typedParts.map((part) => readPattern(list, part));
  const shown = patterns.flatMap(splitLetters).filter((place) => isWord(place));
  const missed = [...new Set(readLetters(list, typedMisses))];
  const both = missed.find((letter) => shown.includes(letter));
  if (both) throw typedRefusal("shown-and-missed", { letter: both });

  const isOneLetter = (pattern: string) => splitLetters(pattern).length === 1;
  const skipsOneLetter = !list.lengths.includes(1) && !patterns.every(isOneLetter);
  const parts = patterns.map((pattern, index) => {
    if (skipsOneLetter && isOneLetter(pattern)) return { pattern, position: undefined };
    const position = readPosition(list, typedParts[index]!, [...shown, ...missed]);
    return { pattern: position.pattern, position };
  });
  return { parts, missed };
}

/**
 * Splits a typed phrase into words. Some people put a space between blanks, as in `c_ _t`, so a single space separates
 * words only if the text has two blanks side by side.
 */
function wordsOf(typed: string): string[] {
  const breaks = typed.includes("/") ? "/" : /[_.?*-]{2}/.test(typed) ? /\s+/ : /\s{2,}/;
  const words = typed.split(breaks).filter((word) => word.trim() !== "");
  return words.length > 0 ? words : [typed];
}
