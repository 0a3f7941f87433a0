import { splitLetters } from "./letters.ts";

export const BLANK = "_";

export function countBlanks(pattern: string): number {
  return pattern.split(BLANK).length - 1;
}

/** The pattern with the letter shown at the places of a position mask. */
export function reveal(places: readonly string[], letter: string, mask: number): string {
  let pattern = "";
  for (let place = 0; place < places.length; place++) pattern += mask & (1 << place) ? letter : places[place];
  return pattern;
}

/** The position mask of a letter in a word or a pattern. */
export function maskOf(letter: string, text: string): number {
  return splitLetters(text).reduce((mask, each, place) => (each === letter ? mask | (1 << place) : mask), 0);
}

/** `_e__e_` as `_ e _ _ e _`. */
export function spaced(pattern: string): string {
  return splitLetters(pattern).join(" ");
}
