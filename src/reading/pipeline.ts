// This folder turns a word file into entries, in three steps that the command, the library and the browser share:
//
//   const decoded = await decodeFile(bytes, options); // decode/: pages of text
//   const file = planFile(decoded, options); // detect/: a plan for each page
//   const { notices } = extractFile(file, (entry) => entries.push(entry)); // extract/: entries, and what was left out
import { HangmanError, orRefusal } from "../basics/error.ts";
import { isWord } from "../words/letters.ts";
import { SkipTally } from "../words/skipped.ts";
import { type Decoded, decodeText, type Page, startsWith } from "./decode/text.ts";
import { holdsWords } from "./detect/columns.ts";
import { type Detection, detect } from "./detect/index.ts";
import { METADATA } from "./detect/tree.ts";
import { extract, type Sink } from "./extract/entries.ts";
import type { LeftOutKind } from "./extract/lines.ts";
import { EVERY_LINE, type Notice, type ReadOptions } from "./notice.ts";
import { checkedPlan, filePlan, planOfPage } from "./plan.ts";
import { checkFileSize, checkTextSize } from "./size.ts";

export type PlannedFile = ReturnType<typeof planFile>;
/** How many texts of one kind were left out, the first of them, and the first few keys or columns that hold them. */
type LeftOut = { count: number; example: string; places: Set<string | number> };

const PLACES_NAMED = 5;
/** Code fences and Anki's settings. */
const SYNTAX = /^(?:```|#(?:separator|html|\w+ column):)/;

export async function decodeFile(bytes: Uint8Array, options: ReadOptions): Promise<Decoded> {
  checkFileSize(bytes.length);
  if (startsWith(bytes, "PK\x03\x04"))
    return { pages: await (await import("./decode/workbook.ts")).sheetsOf(bytes), encoding: "xlsx" };
  return decodeText(bytes, options) ?? (await import("./decode/guess.ts")).decodeByGuess(bytes, options);
}

/** A plan among the options is followed, and nothing is detected. */
export function planFile({ pages, encoding, isGuess }: Decoded, options: ReadOptions) {
  for (const { text } of pages) checkTextSize(text);
  const given = options.plan && checkedPlan(options.plan);
  const shown = pages.filter(({ isHidden }) => !isHidden).length;
  let lacking = 0;
  function planPage(page: Page, index: number): Detection {
    if (given) return { plan: planOfPage(given, index), notices: [] };
    if (page.isHidden) return { plan: { layout: "plain", skip: true }, notices: [{ code: "hidden-sheet" }] };
    const found = orRefusal(() => detect(page, options, shown > 1));
    if (!(found instanceof HangmanError)) return found;
    // A sheet that lacks the column that was asked for is read as if none was, so long as another sheet has it.
    if (found.code !== "unclear-column" || ++lacking === shown) throw found;
    return { ...detect(page, { layout: options.layout }), notices: [found.refusal as Notice] };
  }
  const planned = pages.map((page, index) => ({ ...page, ...planPage(page, index) }));
  if (isGuess) planned[0]!.notices.unshift({ code: "assumed-encoding", values: { encoding } });
  return { pages: planned, plan: given ?? filePlan(planned, isGuess ? encoding : undefined) };
}

/** Hands over each entry as the file has it. The notices tell what was guessed, and count all other text. */
export function extractFile({ pages }: PlannedFile, add: Sink["add"]) {
  const titles = new SkipTally();
  const areGroups = pages.filter(({ plan }) => !plan.skip).length > 1;
  const notices = pages.flatMap((page): Notice[] => {
    const leftOut = new Map<LeftOutKind, LeftOut>();
    const leaveOut: Sink["leaveOut"] = (kind, text, line, place = "") => {
      if (kind === "title") titles.add("title", text, line);
      if (!/\p{L}/u.test(text) || (kind === "comment" && SYNTAX.test(text))) return;
      const counted = leftOut.get(kind) ?? { count: 0, example: text, places: new Set() };
      if (counted.count++ === 0) leftOut.set(kind, counted);
      if (counted.places.size < PLACES_NAMED) counted.places.add(place);
    };
    if (!page.plan.skip) extract(page.text, page.plan, { add, leaveOut }, areGroups ? page.sheet : undefined);
    const told = [...page.notices, ...[...leftOut].map(([kind, counted]) => noticeOf(kind, counted, page))];
    return told.map((notice) => ({ ...notice, sheet: pages.length > 1 ? page.sheet : undefined }));
  });
  return { notices, titles: titles.all };
}

/** Names what was left out for what it is. An option is offered only where that looks like words to play. */
function noticeOf(kind: LeftOutKind, { places, ...values }: LeftOut, { plan, columns = [] }: Detection): Notice {
  if (kind === "key") {
    const isList = plan.omit?.some((key) => !METADATA.test(key)) && !values.example.includes("\n");
    const remedy = isList ? ({ code: "every-list", options: { column: "all" } } as const) : undefined;
    return { code: "unused-keys", values: { ...values, keys: [...places].map(String) }, remedy };
  }
  if (kind === "column") {
    const names = [...places].map(Number).map((index) => ({ index, heading: columns[index]?.heading ?? "" }));
    const words = columns.find((each) => places.has(each.index) && each.index !== plan.clue && holdsWords(each));
    const remedy = words && ({ code: "other-column", options: { column: `${words.index + 1}` } } as const);
    return { code: "unused-columns", values: { ...values, columns: names }, remedy };
  }
  const mayBeEntry = values.count === 1 && isWord(values.example) && plan.layout === "lines" && !plan.marked;
  return { code: `${kind}s`, values, ...(mayBeEntry && { remedy: EVERY_LINE }) };
}
