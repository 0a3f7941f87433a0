import { counted, countedMisses } from "../../basics/text.ts";
import { splitLetters } from "../../words/letters.ts";
import { BLANK } from "../../words/pattern.ts";
import type { GameView } from "../engine/views.ts";

/** The engine words things as parts of a line; the page shows them as sentences. */
export function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${/[.!?]$/.test(text) ? "" : "."}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A letter as a capital, unless it has none of its own, like ß. */
export function capital(letter: string, locale = "en"): string {
  const upper = letter.toLocaleUpperCase(locale);
  return upper.toLocaleLowerCase(locale) === letter ? upper : letter;
}

/** Screen readers pass over these in silence. */
const MARK_NAMES: Record<string, string> = {
  [BLANK]: "blank",
  "-": "hyphen",
  "'": "apostrophe",
  "’": "apostrophe",
  ",": "comma",
  ".": "full stop",
  "!": "exclamation mark",
  "?": "question mark",
  ":": "colon",
};

/** "blank, A, blank", or for a phrase "2 words. Word 1: 3 blanks. Word 2: C, blank, T". */
export function spoken(pattern: string, locale?: string): string {
  const words = pattern.split(" ").map((word) => {
    const places = splitLetters(word);
    if (places.every((place) => place === BLANK)) return counted(places.length, "blank");
    return places.map((place) => MARK_NAMES[place] ?? capital(place, locale)).join(", ");
  });
  if (words.length === 1) return words[0]!;
  return [counted(words.length, "word"), ...words.map((word, index) => `Word ${index + 1}: ${word}`)].join(". ");
}

/** What a screen reader is told after each change. */
export function announcement({ record, last, pattern, missesLeft, status, gaveUp, word }: GameView): string {
  const { locale } = record.words;
  const answer = last && !gaveUp ? `${capital(last.letter, locale)} is ${last.miss ? "a miss" : "a hit"}. ` : "";
  if (status !== "playing") return `${answer}You ${status}. The word is ${word}.`;
  return `${answer}${spoken(pattern, locale)}. ${countedMisses(missesLeft)} left.`;
}
