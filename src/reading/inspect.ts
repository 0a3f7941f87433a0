import type { Entry } from "../words/entry.ts";
import type { Notice, ReadOptions } from "./notice.ts";
import { type Reading, readWordList } from "./read.ts";

/** A reading with all that a screen needs to show it and to overrule it. All but `list` is plain data. */
export interface Inspection extends Reading {
  /** The playable entries as the file has them, in its order, without repeats. At most `mostEntries`. */
  readonly entries: readonly Entry[];
  /** The notices as data, without the names of command-line options. */
  readonly advice: readonly Notice[];
  /** Empty unless there is a choice. */
  readonly columns: readonly Column[];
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
  const reading = readWordList(bytes, options);
  const { list, notices } = reading;
  const entries = list
    .words()
    .slice(0, mostEntries)
    .map((word) => ({ ...list.entry(word), word: list.withAccents(word) }));
  return { ...reading, entries, advice: notices.map((text) => ({ text })), columns: [] };
}
