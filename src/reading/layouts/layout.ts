import { sample } from "../../basics/text.ts";
import type { SkipReason } from "../../words/skipped.ts";

/** How a file turned out to be laid out. */
export interface Layout {
  readonly name: string;
  /** Set when the layout involved a choice that the user should hear of. */
  readonly notice?: string | undefined;
}

/** Takes the entries that a layout finds. */
export interface Sink {
  add(entry: string, line: number): void;
  skip(reason: SkipReason, text: string, line: number): void;
}

export interface Line {
  readonly text: string;
  readonly number: number;
}

const SURVEY_SIZE = 1000;

/** Enough items, from all over the file, to decide its layout. */
export function survey<Item>(items: readonly Item[]): readonly Item[] {
  return sample(items, SURVEY_SIZE);
}

/** The fraction of the items that pass a test. */
export function share<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export function mostly(lines: readonly Line[], test: (text: string) => boolean): boolean {
  return share(survey(lines), ({ text }) => test(text)) > 0.5;
}

export function tokens(text: string): string[] {
  return text.split(/\s+/);
}

/** An entry without the quotation marks, bold and punctuation that a typed list puts around it. */
export function unwrapped(entry: string): string {
  const text = entry.trim();
  if (!/[,;"'”’*]$/.test(text)) return text;
  return text.replace(/[,;]$/, "").replace(/^(?:"(.*)"|'(.*)'|“(.*)”|‘(.*)’|\*\*(.*)\*\*)$/, "$1$2$3$4$5");
}
