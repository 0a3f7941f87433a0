// This folder turns a word file into entries, in three steps that the command, the library and the browser share:
//
//   const decoded = await decodeFile(bytes, options); // decode/: pages of text
//   const file = planFile(decoded, options); // detect/: a plan for each page
//   const { notices } = extractFile(file, (entry) => entries.push(entry)); // extract/: entries, and what was left out
import { HangmanError } from "../basics/error.ts";
import { SkipTally } from "../words/skipped.ts";
import { Spelling } from "../words/spelling.ts";
import { type Decoded, decodeText, type Page, startsWith } from "./decode/text.ts";
import { type Detection, detect } from "./detect/index.ts";
import { extract, type Sink } from "./extract/entries.ts";
import { type LeftOut, noticesOf, tally } from "./left-out.ts";
import type { Notice, ReadOptions } from "./notice.ts";
import { checkedPlan, filePlan, planOfPage } from "./plan.ts";
import { checkFileSize, checkTextSize } from "./size.ts";

export type PlannedFile = ReturnType<typeof planFile>;

export async function decodeFile(bytes: Uint8Array, options: ReadOptions): Promise<Decoded> {
  checkFileSize(bytes.length);
  if (startsWith(bytes, "PK\x03\x04"))
    return { pages: await (await import("./decode/workbook.ts")).sheetsOf(bytes), encoding: "xlsx" };
  const decoded = decodeText(bytes, namedEncoding(options));
  return decoded ?? (await import("./decode/guess.ts")).decodeByGuess(bytes, new Spelling(options).locale);
}

export function namedEncoding({ encoding, plan }: ReadOptions): string | undefined {
  return encoding ?? (plan && checkedPlan(plan).encoding);
}

/** A plan among the options is followed, and nothing is detected. */
export function planFile({ pages, encoding, isGuess }: Decoded, options: ReadOptions) {
  for (const { text } of pages) checkTextSize(text);
  const given = options.plan && checkedPlan(options.plan);
  const detections = given
    ? pages.map((_, i) => ({ plan: planOfPage(given, i), notices: [] }))
    : detectAll(pages, options);
  const planned: (Page & Detection)[] = pages.map((page, i) => ({ ...page, ...detections[i]! }));
  if (isGuess) planned[0]!.notices.unshift({ code: "assumed-encoding", values: { encoding } });
  return { pages: planned, plan: given ?? filePlan(planned, isGuess ? encoding : undefined) };
}

/** A sheet that lacks the column that was asked for is read as if none was, so long as another sheet has it. */
function detectAll(pages: readonly Page[], options: ReadOptions): Detection[] {
  const shown = pages.filter(({ isHidden }) => !isHidden).length;
  let lacking = 0;
  return pages.map((page) => {
    if (page.isHidden) return { plan: { layout: "plain", skip: true }, notices: [{ code: "hidden-sheet" }] };
    try {
      return detect(page, options, shown > 1);
    } catch (error) {
      if (!(error instanceof HangmanError) || error.code !== "unclear-column" || ++lacking === shown) throw error;
      const unasked = detect(page, { ...options, column: undefined, clueColumn: undefined, groupColumn: undefined });
      return { ...unasked, notices: [error.refusal as Notice] };
    }
  });
}

/** Hands over each entry as the file has it. The notices tell what was guessed, and count all other text. */
export function extractFile({ pages }: PlannedFile, add: Sink["add"]) {
  const titles = new SkipTally();
  const areGroups = pages.filter(({ plan }) => !plan.skip).length > 1;
  const notices = pages.flatMap((page): Notice[] => {
    const leftOut: LeftOut = new Map();
    const leaveOut: Sink["leaveOut"] = (kind, text, line, place) => {
      if (kind === "title") titles.add("title", text, line);
      tally(leftOut, kind, text, place);
    };
    if (!page.plan.skip) extract(page.text, page.plan, { add, leaveOut }, areGroups ? page.sheet : undefined);
    const sheet = pages.length > 1 ? page.sheet : undefined;
    return [...page.notices, ...noticesOf(leftOut, page)].map((notice) => ({ ...notice, sheet }));
  });
  return { notices, titles: titles.all };
}
