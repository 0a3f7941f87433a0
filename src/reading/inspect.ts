import { HangmanError } from "../basics/error.ts";
import type { Entry } from "../words/entry.ts";
import { SkipTally } from "../words/skipped.ts";
import { WESTERN } from "./decode/legacy.ts";
import type { Pages } from "./decode/pages.ts";
import { columnsOfPage, titlesNotice } from "./describe.ts";
import { sampleOf } from "./detect/sample.ts";
import { extract } from "./extract/entries.ts";
import { LAYOUTS } from "./layouts/index.ts";
import type { Notice, ReadOptions } from "./notice.ts";
import type { LayoutName } from "./plan.ts";
import { anyPages, type Planned, type PlannedPage, planned, textPages } from "./planned.ts";
import { refusingEndlessText } from "./size.ts";

const EXAMPLES = 3;

/** All that a screen needs to show a reading and to overrule it, as plain data. */
export interface Inspection {
  /** As the file has them and in its order: phrases, repeats and what cannot be played too. */
  readonly entries: readonly Entry[];
  /** How many there are, which may be more than were asked for. */
  readonly count: number;
  readonly encoding: string;
  readonly layout: LayoutName;
  /** What was guessed, and what was left out. */
  readonly notices: readonly Notice[];
  /** Empty unless there is a choice. */
  readonly columns: readonly ColumnSummary[];
  /** The layouts in which the file can be read. */
  readonly layouts: readonly LayoutName[];
}

export interface ColumnSummary {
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
  const pages = await anyPages(bytes, options).catch((error: unknown) => asWestern(error, bytes, options));
  return refusingEndlessText(() => inspect(planned(pages, options), options, mostEntries));
}

function inspect(file: Planned, options: ReadOptions, mostEntries: number): Inspection {
  const entries: Entry[] = [];
  const titles = new SkipTally();
  let count = 0;
  for (const { page, plan } of file.pages) {
    extract(page, plan, {
      add({ word, clue, group }) {
        if (count++ < mostEntries) entries.push({ word, ...(clue && { clue }), ...(group && { group }) });
      },
      leaveOut: (text, line) => titles.add("title", text, line),
    });
  }
  const first = file.pages[0]!;
  return {
    entries,
    count,
    encoding: file.encoding,
    layout: first.plan.layout as LayoutName,
    notices: [...file.notices, ...titles.all.map((each) => titlesNotice(each, file))],
    columns: columnsOnOffer(first),
    layouts: layoutsOnOffer(first, options),
  };
}

/** A screen can show wrong letters, and let its user pick the encoding that mends them. */
function asWestern(error: unknown, bytes: Uint8Array, options: ReadOptions): Pages {
  if (!(error instanceof HangmanError) || error.code !== "bad-encoding") throw error;
  return { ...textPages(bytes, { ...options, encoding: WESTERN }), doubt: { code: "garbled-letters" } };
}

function columnsOnOffer(first: PlannedPage): ColumnSummary[] {
  const { layout, word = 0, clue, group } = first.plan;
  const columns = columnsOfPage(first).filter(({ cells }) => cells.length > 0);
  if (columns.length < 2 || (layout === "spaced" && word === "all")) return [];
  return columns.map(({ index, heading, cells }) => ({
    id: String(index + 1),
    heading: heading || undefined,
    examples: cells.slice(0, EXAMPLES),
    role: index === clue ? "clue" : index === group ? "group" : index === word || word === "all" ? "word" : undefined,
  }));
}

function layoutsOnOffer({ page, plan }: PlannedPage, options: ReadOptions): Inspection["layouts"] {
  const sample = sampleOf(page, options);
  const isNested = LAYOUTS[plan.layout]?.isNested;
  return Object.entries(LAYOUTS)
    .filter(([name, layout]) => name === plan.layout || (!isNested && layout.offer(sample).evidence > 0))
    .map(([name]) => name as LayoutName);
}
