import { counted } from "../basics/text.ts";
import { DELIMITERS } from "./extract/delimited.ts";
import type { PlannedFile } from "./pipeline.ts";
import { LAYOUT_NAMES, named } from "./plan.ts";
import { columnName } from "./refusals.ts";

/** A plan in plain words: "CSV with commas; words in column 2 ("Word"); clues in column 3 ("Hint")". */
export function describePlan(file: PlannedFile): string {
  const pages = file.pages.filter(({ plan }) => !plan.skip);
  const { plan, sheet, columns = [] } = pages[0]!;
  const { layout, delimiter = "", word = 0, clue, group, weight, from, to } = plan;
  const place = (index: number) => columnName({ index, heading: columns[index]?.heading ?? "" });
  const csv = delimiter === "\t" ? "TSV" : `CSV with ${DELIMITERS[delimiter]}`;
  const format = layout === "table" && sheet === undefined ? csv : named(LAYOUT_NAMES, layout, "layout");
  const sheets = `${counted(pages.length, "sheet")} as groups, ${file.plan.sheets ? "of which the first" : "each"}: `;
  const hasChoice = columns.length > 1 && !(layout === "spaced" && word === "all");
  const parts = [
    pages.length > 1 ? sheets + format : format,
    plan.marked && "numbered or bulleted",
    layout !== "hunspell" && (from || to) && `lines ${from ?? 1} to ${to ?? "the end"}`,
    hasChoice && `words in ${word === "all" ? "every column" : place(word)}`,
    clue !== undefined && `clues in ${place(clue)}`,
    typeof group === "number" && `groups in ${place(group)}`,
    weight !== undefined && `weights in ${place(weight)}`,
    (group === "header" || (group === undefined && plan.headings)) && "headings as groups",
  ];
  return parts.filter(Boolean).join("; ");
}
