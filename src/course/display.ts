import type { Family } from "../game/families.ts";
import { ENGLISH_ALPHABET, splitLetters } from "../words/letters.ts";

/**
 * The three lines of the board: the letters not yet guessed, the misses remaining and the word.
 * Letters and word may be lists, as in the handout, or strings.
 */
export function createDisplayString(
  lettersGuessed: readonly string[] | string,
  missesLeft: number,
  hangmanWord: readonly string[] | string,
  alphabet: readonly string[] = ENGLISH_ALPHABET,
): string {
  const guessed = asLetters(lettersGuessed);
  return [
    `letters not yet guessed: ${alphabet.map((letter) => (guessed.includes(letter) ? " " : letter)).join("")}`,
    `misses remaining = ${missesLeft}`,
    asLetters(hangmanWord).join(" "),
  ].join("\n");
}

/** Debug mode's table of families, in code-point order. */
export function familyLines(families: readonly Family[]): string {
  const sorted = families.toSorted((a, b) => byCodePoints(a.pattern, b.pattern));
  return [...sorted.map(({ pattern, size }) => `${pattern} : ${size}`), `# keys = ${families.length}`].join("\n");
}

/** The handout prints templates with spaces for the eye, and they are taken either way. */
export function asLetters(letters: readonly string[] | string): readonly string[] {
  return typeof letters === "string" ? splitLetters(letters.replaceAll(" ", "")) : letters;
}

function byCodePoints(a: string, b: string): number {
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  return (a.codePointAt(i) ?? -1) - (b.codePointAt(i) ?? -1);
}
