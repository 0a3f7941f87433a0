// This folder turns a word file into entries, in three steps that the command, the library and the browser share:
//
//   const decoded = await decodeFile(bytes, options); // decode/: pages of text
//   const file = planFile(decoded, options); // detect/: a plan for each page
//   const { notices } = extractFile(file, (entry) => entries.push(entry)); // extract/: entries, and what was left out
import { HangmanError } from "../basics/error.ts";
import { Spelling } from "../words/letters.ts";
import { SkipTally } from "../words/skipped.ts";
import { type Decoded, decodeText, type Page, startsWith } from "./decode/text.ts";
import { type Detection, detect } from "./detect/index.ts";
import { extract, type Sink } from "./extract/entries.ts";
import { LeftOut } from "./left-out.ts";
import type { Notice, ReadOptions } from "./notice.ts";
import { checkedPlan, type FilePlan, filePlan, planOfPage } from "./plan.ts";
import { readingRefusal } from "./refusals.ts";
import { checkFileSize, checkTextSize } from "./size.ts";

export interface PlannedFile {
  readonly pages: readonly (Page & Detection)[];
  readonly plan: FilePlan;
}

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
export function planFile({ pages, encoding, isGuess }: Decoded, options: ReadOptions): PlannedFile {
  for (const { text } of pages) checkTextSize(text);
  const given = options.plan && checkedPlan(options.plan);
  if (given)
    return { pages: pages.map((page, i) => ({ ...page, plan: planOfPage(given, i), notices: [] })), plan: given };
  const detections = detectAll(pages, options);
  if (isGuess) detections[0]!.notices.unshift({ code: "assumed-encoding", values: { encoding } });
  const plans = detections.map(({ plan }) => plan);
  return {
    pages: pages.map((page, i) => ({ ...page, ...detections[i]! })),
    plan: filePlan(plans, isGuess ? encoding : undefined),
  };
}

/** A sheet that lacks the column that was asked for is read as if none was, so long as another sheet has it. */
function detectAll(pages: readonly Page[], options: ReadOptions): Detection[] {
  const shown = pages.filter(({ isHidden }) => !isHidden).length;
  if (shown === 0) throw readingRefusal("empty-workbook");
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
    const leftOut = new LeftOut(titles);
    const sink: Sink = { add, leaveOut: (kind, text, line, place) => leftOut.add(kind, text, line, place) };
    if (!page.plan.skip) extract(page.text, page.plan, sink, areGroups ? page.sheet : undefined);
    const sheet = pages.length > 1 ? page.sheet : undefined;
    return [...page.notices, ...leftOut.notices(page)].map((notice) => ({ ...notice, sheet }));
  });
  return { notices, titles: titles.all };
}
