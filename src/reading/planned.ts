// The first two steps together: a file's pages, each with its plan.

import { need, needOptions, needTypes } from "../basics/arguments.ts";
import { HangmanError } from "../basics/error.ts";
import { Spelling } from "../words/letters.ts";
import { checkPageSize, decodeTextFile, decodeWorkbook, isZip, type Pages } from "./decode/pages.ts";
import type { Page } from "./decode/text.ts";
import { detect } from "./detect/index.ts";
import type { Draft } from "./layouts/layout.ts";
import type { Notice, ReadOptions } from "./notice.ts";
import { checkedPlan, type FilePlan, filePlan, type Plan, planOfPage } from "./plan.ts";

export interface PlannedPage {
  readonly page: Page;
  readonly plan: Plan;
}

export interface Planned {
  readonly pages: readonly PlannedPage[];
  readonly encoding: string;
  readonly plan: FilePlan;
  readonly notices: readonly Notice[];
}

export function checkedBytes(bytes: Uint8Array | ArrayBuffer): Uint8Array {
  if (ArrayBuffer.isView(bytes)) return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const isBuffer = /ArrayBuffer\]$/.test(Object.prototype.toString.call(bytes));
  need(isBuffer, "bytes", "a file's bytes, as a Uint8Array (for text, use TextEncoder)", bytes);
  return new Uint8Array(bytes);
}

export function checkedOptions(options: ReadOptions): ReadOptions {
  needOptions(options);
  // From plain JavaScript, a column comes as a number too.
  const checked = typeof options.column === "number" ? { ...options, column: String(options.column) } : options;
  needTypes(checked, {
    name: "string",
    encoding: "string",
    column: "string",
    layout: "string",
    group: "string",
    phrases: "boolean",
  });
  return checked;
}

export function textPages(bytes: Uint8Array, options: ReadOptions): Pages {
  const encoding = options.encoding ?? (options.plan && checkedPlan(options.plan).encoding);
  return decodeTextFile(bytes, encoding, new Spelling(options).locale);
}

export async function anyPages(bytes: Uint8Array, options: ReadOptions): Promise<Pages> {
  return isZip(bytes) ? decodeWorkbook(bytes) : textPages(bytes, options);
}

/** A plan among the options is followed, and nothing is detected. */
export function planned({ pages, encoding, doubt }: Pages, options: ReadOptions): Planned {
  pages.forEach(checkPageSize);
  const given = options.plan && checkedPlan(options.plan);
  const drafts: Draft[] = given ? pages.map((_, i) => ({ plan: planOfPage(given, i) })) : detectAll(pages, options);
  const plans = drafts.map(({ plan }) => plan);
  const notices = drafts.flatMap(({ notices = [] }, i) => notices.map((each) => ({ ...each, sheet: pages[i]!.sheet })));
  return {
    pages: pages.map((page, i) => ({ page, plan: plans[i]! })),
    encoding,
    plan: given ?? filePlan(plans, doubt && encoding),
    notices: doubt ? [doubt, ...notices] : notices,
  };
}

/** A sheet that lacks the column that was asked for is read as if none was, so long as another sheet has it. */
function detectAll(pages: readonly Page[], options: ReadOptions): Draft[] {
  let lacking = 0;
  return pages.map((page) => {
    try {
      return detect(page, options);
    } catch (error) {
      if (!(error instanceof HangmanError) || error.code !== "unclear-column" || ++lacking === pages.length)
        throw error;
      const { plan } = detect(page, { ...options, column: undefined, clueColumn: undefined, groupColumn: undefined });
      return { plan, notices: [error.refusal as Notice] };
    }
  });
}
