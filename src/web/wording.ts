import { countedMisses } from "../basics/text.ts";
import { splitLetters } from "../words/letters.ts";
import { BLANK } from "../words/pattern.ts";
import type { GameView } from "./engine/views.ts";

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

/** "blank, A, blank". */
export function spoken(pattern: string, locale?: string): string {
  return splitLetters(pattern)
    .map((place) => (place === BLANK ? "blank" : capital(place, locale)))
    .join(", ");
}

/** What a screen reader is told after each change. */
export function announcement({ record, last, pattern, missesLeft, status, gaveUp, word }: GameView): string {
  const { locale } = record.words;
  const answer = last && !gaveUp ? `${capital(last.letter, locale)} is ${last.miss ? "a miss" : "a hit"}. ` : "";
  if (status !== "playing") return `${answer}You ${status}. The word is ${word}.`;
  return `${answer}${spoken(pattern, locale)}. ${countedMisses(missesLeft)} left.`;
}
