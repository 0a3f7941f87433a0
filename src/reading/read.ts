import { HangmanError } from "../basics/error.ts";
import { Collector } from "../words/collect.ts";
import { describeSkipped, type Skipped } from "../words/skipped.ts";
import type { WordList, WordListOptions } from "../words/word-list.ts";
import { decode } from "./decode.ts";
import { readCleanDictionary } from "./dictionary.ts";
import { namesWords } from "./layouts/headings.ts";
import { readEntries } from "./layouts/index.ts";
import { ONE_WORD_A_LINE } from "./layouts/lines.ts";

/** A word list, and what the reader understood of its file. */
export interface Reading {
  readonly list: WordList;
  readonly encoding: string;
  /** In plain words, such as "one word a line". */
  readonly layout: string;
  readonly skipped: readonly Skipped[];
  /** What the user should be told: each guess that the reader made, and what it skipped. */
  readonly notices: readonly string[];
}

/**
 * Reads a word file in any supported encoding and layout.
 * @throws {HangmanError} if the file is unusable or ambiguous.
 */
export function readWordList(bytes: Uint8Array | ArrayBuffer, options: WordListOptions = {}): Reading {
  const collector = new Collector(options);
  const { text, encoding, guessed } = decode(
    ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes),
    options.encoding,
  );
  if (text.trim() === "") throw new HangmanError("empty-file", "the file is empty; put one word on each line");

  const mayHaveHeader = namesWords(/^\s*(\S*)/.exec(text)?.[1] ?? "");
  const clean = mayHaveHeader || options.column !== undefined ? undefined : readCleanDictionary(text, options);
  if (clean) return { list: clean, encoding, layout: ONE_WORD_A_LINE.name, skipped: [], notices: [] };

  const layout = readEntries(text, options, collector);
  const list = collector.finish({ rereadings: () => [readWordList(bytes, { ...options, scriptRules: false }).list] });
  const { skipped } = collector;
  const notices = [
    guessed ? `not Unicode, so read as ${encoding}; if letters look wrong, name the encoding` : undefined,
    layout.notice,
    skipped.length > 0 ? describeSkipped(skipped) : undefined,
  ].filter((notice) => notice !== undefined);
  return { list, encoding, layout: layout.name, skipped, notices };
}
