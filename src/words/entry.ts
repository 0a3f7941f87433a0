import { isWord, MAX_WORD_LENGTH } from "./letters.ts";
import { type SkipReason, whyNoWord } from "./skipped.ts";
import type { Spelling } from "./spelling.ts";

/** A word or phrase of a list, with its clue and group if it has them. */
export interface Entry {
  readonly word: string;
  readonly clue?: string | undefined;
  readonly group?: string | undefined;
  /** How likely a person is to choose it, such as its count in a corpus. Only the `likely` guesser reads it. */
  readonly weight?: number | undefined;
}

export function isWeight(value: unknown): value is number {
  return typeof value === "number" && Number.isFinite(value) && value >= 0;
}

/** An entry's text, made ready to play. */
export interface Playable {
  /** The text as it is guessed, with its accents folded. */
  readonly word: string;
  /** The text in lower case, with its accents. */
  readonly spelled: string;
  /** The text with its capitals too. */
  readonly written: string;
  readonly letters: readonly string[];
}

/** With its spaces and marks, a phrase must still fit a board. */
const MOST_PLACES = 2 * MAX_WORD_LENGTH;
/**
 * A phrase has letters, and characters that are shown from the start: spaces, digits, punctuation and signs such as +
 * and €.
 */
const PHRASE = /^[\p{L}\p{M} \p{N}\p{P}\p{Sm}\p{Sc}°]+$/u;

/** How a text is played, or why it is not. */
export function playable(text: string, spelling: Spelling, phrases: boolean): Playable | SkipReason {
  const lowerCase = spelling.lowerCase(text).trim();
  const isPhrase = !spelling.isWord(lowerCase);
  if (isPhrase && !phrases) return whyNoWord(lowerCase);
  const spelled = isPhrase ? plainPhrase(lowerCase) : lowerCase;
  if (isPhrase && !PHRASE.test(spelled)) return "symbol";
  const places = spelling.read(spelled);
  const letters = isPhrase ? places.filter((place) => isWord(place)) : places;
  if (letters.length === 0) return /\p{Nd}/u.test(spelled) ? "digit" : "symbol";
  if (letters.length > MAX_WORD_LENGTH || places.length > MOST_PLACES) return "too-long";
  const tidy = text === lowerCase ? text : spelling.tidy(text).trim();
  return { word: places.join(""), spelled, written: isPhrase ? plainPhrase(tidy) : tidy, letters };
}

function plainPhrase(text: string): string {
  return plainMarks(text.replace(/[\s_]+/g, " ").trim());
}

/** Replaces the curly quotes and dashes of word processors and phones with those on a keyboard. */
export function plainMarks(text: string): string {
  return text
    .replace(/[’‘`´]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐‑–]/g, "-");
}
