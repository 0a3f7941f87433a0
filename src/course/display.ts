import { need, needStrings } from "../basics/arguments.ts";
import type { Family } from "../game/families.ts";
import { ENGLISH_ALPHABET, splitLetters } from "../words/letters.ts";

/** A line of a board or of a game's closing text. A terminal chooses its colour by `kind`. */
export interface DisplayLine {
  readonly kind: "misses" | "word" | "debug" | "outcome" | "note" | "plain";
  readonly text: string;
}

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
  need(Number.isInteger(missesLeft), "missesLeft", "a whole number", missesLeft);
  const guessed = asLetters(lettersGuessed, "lettersGuessed");
  return plainText(
    boardLines(guessed, missesLeft, asLetters(hangmanWord, "hangmanWord"), asLetters(alphabet, "alphabet")),
  );
}

export function boardLines(
  guessed: readonly string[],
  missesLeft: number,
  places: readonly string[],
  alphabet: readonly string[],
): DisplayLine[] {
  const open = alphabet.map((letter) => (guessed.includes(letter) ? " " : letter));
  return [
    { kind: "plain", text: `letters not yet guessed: ${open.join("")}` },
    { kind: "misses", text: `misses remaining = ${missesLeft}` },
    { kind: "word", text: places.join(" ") },
  ];
}

export function plainText(lines: readonly DisplayLine[]): string {
  return lines.map(({ text }) => text).join("\n");
}

/** The table of families that debug mode prints, sorted by code point. */
export function familyLines(families: readonly Family[]): string {
  const sorted = families.toSorted((a, b) => byCodePoints(a.pattern, b.pattern));
  return [...sorted.map(({ pattern, size }) => `${pattern} : ${size}`), `# keys = ${families.length}`].join("\n");
}

/**
 * Accepts letters as an array or a string. Spaces in a string are ignored, since the handout prints them in templates.
 */
export function asLetters(letters: readonly string[] | string, name: string): readonly string[] {
  if (typeof letters === "string") return splitLetters(letters.replaceAll(" ", ""));
  needStrings(letters, name);
  return letters;
}

function byCodePoints(a: string, b: string): number {
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  return (a.codePointAt(i) ?? -1) - (b.codePointAt(i) ?? -1);
}
