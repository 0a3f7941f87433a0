import type { Entry } from "../words/entry.ts";
import type { Notice, ReadOptions } from "./notice.ts";
import { readWordList } from "./read.ts";

/** All that a screen needs to show a reading and to overrule it, as plain data. */
export interface Inspection {
  /** As the file has them and in its order: phrases, repeats and what cannot be played too. */
  readonly entries: readonly Entry[];
  /** How many there are, which may be more than were asked for. */
  readonly count: number;
  readonly encoding: string;
  /** In plain words. */
  readonly layout: string;
  /** What was guessed, and what was left out. */
  readonly notices: readonly Notice[];
  /** Empty unless there is a choice. */
  readonly columns: readonly Column[];
  /** The layouts in which the file can be read. */
  readonly layouts: readonly { readonly name: string; readonly description: string; readonly isChosen: boolean }[];
}

export interface Column {
  /** The value for the option `column`, `clueColumn` or `groupColumn`. */
  readonly id: string;
  readonly heading: string | undefined;
  readonly examples: readonly string[];
  readonly role: "word" | "clue" | "group" | undefined;
}

export async function inspectWordList(
  bytes: Uint8Array,
  options: ReadOptions,
  mostEntries: number,
): Promise<Inspection> {
  const { list, encoding, layout, notices } = readWordList(bytes, { ...options, phrases: true });
  const entries = list
    .words()
    .slice(0, mostEntries)
    .map((word) => ({ ...list.entry(word), word: list.withAccents(word) }));
  return {
    entries,
    count: list.size,
    encoding,
    layout,
    notices: notices.map((text) => ({ text })),
    columns: [],
    layouts: [],
  };
}
