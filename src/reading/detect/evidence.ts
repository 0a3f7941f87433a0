// Every threshold by which a plan is chosen, with its reason, and the measures that they apply to.
import { isWord } from "../../words/letters.ts";
import { listed } from "../extract/cells.ts";

/** A file's layout shows in its first lines. The limit on characters is for a file that is one long line. */
export const SAMPLE_LINES = 1000;
export const SAMPLE_CHARACTERS = 100_000;
/** A layout is taken when more than this share of the file has its look: real lists have odd lines. */
export const MOST = 0.5;
/** A layout that was passed over with more evidence than this is named in a notice. */
export const CLOSE_CALL = 1 / 3;
/** For signs that mean something only when they are all but unbroken. */
export const NEARLY_ALL = 0.8;
/** Words seldom repeat, and groups do: two groups in three rows are already below this share of distinct values. */
export const DISTINCT = 0.7;
/** Titles, or a letter's opening and close, take no more lines than this. */
export const LONGEST_PREAMBLE = 20;
/** Above a list's first heading there may be its title, and a line about it. */
export const TITLE_LINES = 2;
/** Below a letter's last sentence come a word of thanks and a name, which look like entries. */
export const SIGNATURE_LINES = 2;
/** In words. Nearly every title and saying is within it, and a wrapped line of words is beyond it. */
export const LONGEST_PHRASE = 7;
/** A phrase has this share of words such as "the" and "of". A line of spelling words has one by chance. */
export const SMALL_WORDS = 1 / 4;
/** In words, on average. "el perro" is an entry, and "a striped cat" is more likely a clue. */
export const LONGEST_ENTRY = 2.5;
/** So many keys beside one called "words" are facts about the list. More are groups of their own. */
export const MOST_METADATA = 4;
/** The columns that are looked at. */
export const MOST_COLUMNS = 64;

export function share<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export function mostly<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return share(items, test) > MOST;
}

export function mean<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + measure(item), 0) / (items.length || 1);
}

export function repeats(values: readonly string[]): boolean {
  return new Set(values).size < DISTINCT * values.length;
}

export function tokens(text: string): string[] {
  return text.trim().split(/\s+/);
}

export function isNumber(cell: string): boolean {
  return /^[-+]?\d[\d.,\s]*%?$/.test(cell);
}

export function startsCapital(text: string): boolean {
  return /^\p{Lu}/u.test(text);
}

export function startsLowerCase(text: string): boolean {
  return /^\p{Ll}/u.test(text);
}

export function isSentence(text: string): boolean {
  return tokens(text).length > 3 && /[.!?]$/.test(text.trim());
}

/** Whether a text is one such as "cat, dog, ice cream". */
export function isList(text: string): boolean {
  const items = listed(text);
  return items.length > 1 && mostly(items, isWord);
}

/** A full stop is punctuation where most entries have one. On a few, it marks abbreviations. */
export function endsInStops(texts: readonly string[]): true | undefined {
  return mostly(texts, (text) => text.endsWith(".")) || undefined;
}
