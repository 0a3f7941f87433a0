import { isWord, splitLetters } from "./letters.ts";

export const BLANK = "_";

export function countBlanks(pattern: string): number {
  return pattern.split(BLANK).length - 1;
}

/** The opening pattern of an entry, or of a later pattern: its letters are blanks, and the rest is given. */
export function shapeOf(text: string): string {
  return splitLetters(text)
    .map((place) => (isWord(place) ? BLANK : place))
    .join("");
}

/** Whether two words or patterns of one shape have a letter in the same places. */
export function agreeOn(letter: string, one: string, other: string): boolean {
  const places = splitLetters(other);
  return splitLetters(one).every((place, index) => (place === letter) === (places[index] === letter));
}
