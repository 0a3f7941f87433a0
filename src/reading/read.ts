import { Collector } from "../words/collect.ts";
import { isForPhrases, type Skipped } from "../words/skipped.ts";
import type { WordList, WordListOptions } from "../words/word-list.ts";
import type { Pages } from "./decode/pages.ts";
import { describePlan, titlesNotice } from "./describe.ts";
import { ONE_A_LINE, readCleanDictionary } from "./dictionary.ts";
import { extract } from "./extract/entries.ts";
import { readListCopy } from "./list-copy.ts";
import { type Notice, notice, type ReadOptions, spelledOut } from "./notice.ts";
import { anyPages, checkedBytes, checkedOptions, type Planned, planned, textPages } from "./planned.ts";
import { rereadings } from "./rereadings.ts";
import { refusingEndlessText } from "./size.ts";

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
 * Reads a text file of words, in any supported encoding and layout.
 * @throws {HangmanError} if the file is unusable.
 */
export function readWordList(bytes: Uint8Array | ArrayBuffer, options: WordListOptions = {}): Reading {
  const [file, settings] = [checkedBytes(bytes), checkedOptions(options)];
  return readListCopy(file, settings) ?? refusingEndlessText(() => read(file, textPages(file, settings), settings));
}

/**
 * Reads what `readWordList` reads, and `.xlsx` workbooks too.
 * @throws {HangmanError} if the file is unusable.
 */
export async function readWordListAsync(
  bytes: Uint8Array | ArrayBuffer,
  options: WordListOptions = {},
): Promise<Reading> {
  const [file, settings] = [checkedBytes(bytes), checkedOptions(options)];
  const copy = readListCopy(file, settings);
  if (copy) return copy;
  const pages = await anyPages(file, settings);
  return refusingEndlessText(() => read(file, pages, settings));
}

function read(bytes: Uint8Array, decoded: Pages, options: ReadOptions): Reading {
  const { encoding } = decoded;
  const others = () => rereadings(bytes, options, (each) => readWordList(bytes, each).list);
  const { text, isSheet } = decoded.pages[0]!;
  const clean = isSheet ? undefined : readCleanDictionary(text, options, others);
  if (clean) return { list: clean, encoding, layout: ONE_A_LINE, skipped: [], notices: [] };

  const file = planned(decoded, options);
  const asAsked = collect(file, options);
  const needsPhrases = options.phrases === undefined && asAsked.isEmpty && asAsked.skipped.some(isForPhrases);
  const collector = needsPhrases ? collect(file, { ...options, phrases: true }) : asAsked;
  const list = collector.finish({ plan: file.plan, rereadings: others });
  const { skipped } = collector;
  const notices = [
    ...file.notices,
    ...(needsPhrases ? [{ code: "only-phrases" } as const] : []),
    ...skipNotices(skipped, file, list),
  ];
  return { list, encoding, layout: describePlan(file), skipped, notices: notices.map(spelledOut) };
}

function collect({ pages }: Planned, options: ReadOptions): Collector {
  const collector = new Collector(options);
  for (const { page, plan } of pages) {
    extract(page, plan, {
      add: (entry, line) => collector.add(entry, line),
      leaveOut: (text, line) => collector.skip("title", text, line),
    });
  }
  return collector;
}

function skipNotices(skipped: readonly Skipped[], file: Planned, list: WordList): Notice[] {
  const titles = skipped.filter(({ reason }) => reason === "title").map((each) => titlesNotice(each, file));
  const entries = skipped.filter(({ reason }) => reason !== "title");
  if (entries.length === 0) return titles;
  const told = { code: "unplayable", values: { skipped: entries } } as const;
  const canPlay = !list.options.phrases && entries.some(isForPhrases);
  return [...titles, canPlay ? notice(told, "phrases", { phrases: true }) : told];
}
