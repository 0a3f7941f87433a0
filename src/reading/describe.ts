// A plan in plain words.

import { counted } from "../basics/text.ts";
import type { Skipped } from "../words/skipped.ts";
import type { Column } from "./detect/column.ts";
import { columnsBy } from "./detect/columns.ts";
import { headOf, rowsOf } from "./detect/sample.ts";
import { DELIMITERS } from "./extract/delimited.ts";
import { LAYOUTS } from "./layouts/index.ts";
import { type Notice, notice } from "./notice.ts";
import { LAYOUT_NAMES, named, type Plan } from "./plan.ts";
import type { Planned, PlannedPage } from "./planned.ts";
import { columnName } from "./refusals.ts";

/** "CSV with commas; words in column 2 ("Word"); clues in column 3 ("Hint")". */
export function describePlan({ pages, plan: { sheets } }: Planned): string {
  const first = pages[0]!;
  const { plan, page } = first;
  const columns = columnsOfPage(first);
  const place = (index: number) => (columns[index] ? columnName(columns[index]) : `column ${index + 1}`);
  const { word = 0, clue, group, from, to } = plan;
  const hasChoice = columns.length > 1 && !(plan.layout === "spaced" && word === "all");
  return [
    page.sheet !== undefined &&
      `${counted(pages.length, "sheet")} as groups${sheets ? ", of which the first" : ", each"}: ${formatOf(plan, true)}`,
    page.sheet === undefined && formatOf(plan, page.isSheet),
    plan.marked && "numbered or bulleted",
    plan.layout !== "hunspell" && (from || to) && `lines ${from ?? 1} to ${to ?? "the end"}`,
    hasChoice && `words in ${word === "all" ? "every column" : place(word)}`,
    clue !== undefined && `clues in ${place(clue)}`,
    typeof group === "number" && `groups in ${place(group)}`,
    (group === "header" || (group === undefined && plan.headings)) && "headings as groups",
  ]
    .filter(Boolean)
    .join("; ");
}

export function columnsOfPage({ page, plan }: PlannedPage): Column[] {
  const layout = named(LAYOUTS, plan.layout, "layout");
  return columnsBy(plan, rowsOf(layout, layout.isNested ? page.text : headOf(page.text), plan));
}

export function titlesNotice(titles: Skipped, { plan }: Planned): Notice {
  const told = { code: "titles", values: { count: titles.count, example: titles.examples[0]!.text } } as const;
  return plan.layout === "lines" ? notice(told, "every-line", { layout: "plain" }) : told;
}

function formatOf({ layout, delimiter = "" }: Plan, isSheet = false): string {
  if (layout !== "table" || isSheet) return named(LAYOUT_NAMES, layout, "layout");
  return delimiter === "\t" ? "TSV" : `CSV with ${DELIMITERS[delimiter]}`;
}
