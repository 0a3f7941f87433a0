// Step 2: a page's plan. Candidates are offered (candidates.ts, columns.ts), each is extracted on a sample, and the
// results are scored by one measure (measure.ts). The best is taken, and a close second is shown in a notice.
import type { Page } from "../decode/text.ts";
import { tokens } from "../extract/cells.ts";
import type { Row } from "../extract/lines.ts";
import { declaredLists, declaresList, parseJson } from "../extract/source.ts";
import { cutTree } from "../extract/tree.ts";
import type { Notice, ReadOptions } from "../notice.ts";
import { LAYOUT_NAMES, type Plan } from "../plan.ts";
import { readingRefusal } from "../refusals.ts";
import { cuttingsOf } from "./candidates.ts";
import { type Column, columnsOf, plansByColumn } from "./columns.ts";
import { doubtsAbout } from "./doubts.ts";
import { type Candidate, tryPlan } from "./measure.ts";
import { ignore, rowsOf, SAMPLE_LINES, type Sample, sampleOf } from "./sample.ts";
import { shapeOf } from "./tree.ts";
import { hasHeading } from "./vocabulary.ts";

export interface Detection {
  readonly plan: Plan;
  readonly notices: Notice[];
  readonly columns?: readonly Column[];
}

/** "[Fruit]" and "[1] fig" are typed lines. */
const JSON_START = /^(?:[[{]\s*(?:["'{[\]}]|\/\/|$)|\{\s*\w+\s*:|\[\s*(?:[-\d.]+|null|true|false)\s*(?:,|\]$))/;
/** Flash cards have tags too, in cells between tabs. */
const MARKUP = /^\s*<(?!(?:b|i|u|div|span|font)\b.*\S\t\S)(?:[?!]|[a-z][^>]*>[\s\S]*<)/i;

export function detect(page: Page, options: ReadOptions, isAmongSheets = false): Detection {
  const sample = sampleOf(page, options);
  const layout = options.layout?.toLowerCase() ?? declaredFormat(sample);
  if (layout !== undefined && !Object.hasOwn(LAYOUT_NAMES, layout))
    throw readingRefusal("no-such-layout", { layout: options.layout!, layouts: Object.keys(LAYOUT_NAMES) });
  if (layout === "hunspell") {
    const from = /^\d/.test(sample.lines[0]?.text ?? "") ? sample.lines[0]!.number + 1 : undefined;
    return { plan: { layout, from, literal: true }, notices: [{ code: "stems-only" }] };
  }
  const tried = layout === "json" || layout === "code" ? tryTree(page.text, layout, options) : tryText(layout, sample);
  const [best, ...others] = tried.sort(bestFirst) as [Candidate, ...Candidate[]];
  return { plan: best.plan, columns: best.columns, notices: doubtsAbout(best, others, sample, isAmongSheets) };
}

/** Of equal scores, the candidate that was offered first wins. */
const bestFirst = (a: Candidate, b: Candidate) => b.score - a.score;

/** A file that shows the syntax of a format is read in that format alone. */
function declaredFormat({ lines: [first, ...rest], head, options }: Sample): string | undefined {
  if (MARKUP.test(head.slice(0, 2000)))
    throw readingRefusal(/<(?:!doctype html|html|head|body|p|div|ul|table)\b/i.test(head) ? "web-page" : "xml");
  const start = first?.text.trim() ?? "";
  const hasStems = /\.dic$/i.test(options.name ?? "") || rest.some(({ text }) => /^[^\s/]+\/\S/.test(text));
  if (hasStems && /^\d+(?:$|\s+#|\t| \S+ \S)/.test(start)) return "hunspell";
  return JSON_START.test(start) ? "json" : declaresList(head) ? "code" : undefined;
}

function tryText(layout: string | undefined, sample: Sample): Candidate[] {
  const { head, options } = sample;
  function tryCutting(cutting: Plan, asked: ReadOptions): Candidate[] {
    const hasColumns = cutting.delimiter !== undefined || (cutting.layout === "spaced" && asked.column);
    const columns = hasColumns ? columnsIn(rowsOf(head, cutting), cutting, head) : [];
    const plans = hasColumns ? plansByColumn(cutting, columns, asked) : [cutting];
    return plans.map((plan) => tryPlan(plan, rowsOf(head, plan), columns, options.phrases));
  }
  const cuttings = cuttingsOf(sample, layout);
  const candidates = cuttings.flatMap((cutting) => tryCutting(cutting, {})).sort(bestFirst);
  if ((options.column ?? options.clueColumn ?? options.groupColumn) === undefined) return candidates;

  // A column was asked for, so it is looked for in the best cutting that has columns.
  const { plan } = candidates.find((each) => each.plan.delimiter || each.plan.layout === "spaced") ?? candidates[0]!;
  const cutting = cuttings.find((each) => each.layout === plan.layout && each.delimiter === plan.delimiter)!;
  if (plan.layout !== "spaced") return tryCutting(cutting, options);
  const header = hasHeading(tokens(sample.body[0]?.text ?? ""), options.column) || undefined;
  return tryCutting({ ...cutting, header }, { clueColumn: "none", groupColumn: "none", ...options });
}

function tryTree(text: string, layout: string, options: ReadOptions): Candidate[] {
  const tree = layout === "json" ? parseJson(text) : declaredLists(text, true);
  const shape = { layout, calls: layout === "code" || undefined, ...shapeOf(tree, options.column) };
  const rows: Row[] = [];
  const headings = new Set<string | undefined>();
  cutTree(tree, shape, ignore, (row) => {
    if (rows.length < SAMPLE_LINES) rows.push(row);
    if (row.line > 0) headings.add(row.heading);
  });
  // One key above all the words, such as a variable's name, is no group.
  const cutting: Plan = { ...shape, group: headings.size === 1 && !headings.has(undefined) ? "none" : undefined };
  const columns = columnsIn(rows, cutting, "");
  return plansByColumn(cutting, columns, options).map((plan) => tryPlan(plan, rows, columns, true));
}

/** Anki has no header, but says in comments what its extra columns are: "#deck column:1". */
function columnsIn(rows: readonly Row[], { header }: Plan, head: string): Column[] {
  if (header) return columnsOf(rows.slice(1), rows[0]?.cells);
  const headings: string[] = [];
  for (const [, name, column] of head.matchAll(/^#(\w+) column:([1-9]\d?)\b/gm)) headings[Number(column) - 1] = name!;
  return columnsOf(rows, headings);
}
