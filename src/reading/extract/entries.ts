// Step 3: entries by a plan. Nothing here guesses, so a record's plan gives the same entries for good.
import type { Entry } from "../../words/entry.ts";
import { named, type Plan } from "../plan.ts";
import { listed, tidied } from "./cells.ts";
import { CUTS } from "./layouts.ts";
import type { LeaveOut, Row } from "./lines.ts";

export interface Sink {
  readonly add: (entry: Entry, line: number) => void;
  readonly leaveOut: LeaveOut;
}

/** `sheet` is the group of the entries that have no other. */
export function extract(text: string, plan: Plan, sink: Sink, sheet?: string): void {
  named(CUTS, plan.layout, "layout")(text, plan, sink.leaveOut, rowReader(plan, sink, sheet));
}

/** Makes the entries of each row below the header. */
export function rowReader(plan: Plan, { add, leaveOut }: Sink, sheet?: string) {
  const { word = 0 } = plan;
  let header: readonly string[] | undefined;
  let groupAbove: string | undefined;

  function groupOf({ cells, heading }: Row, column: number): string | undefined {
    if (plan.group === "none") return undefined;
    if (plan.group === "header") return header?.[column];
    if (plan.group === undefined) return heading ?? sheet;
    // A group to the left of its words is often written once, in a merged cell.
    const isLeft = plan.group < column;
    groupAbove = cells[plan.group] || (isLeft ? groupAbove : undefined);
    return groupAbove;
  }

  function addCell(cell: string, row: Row, group: string | undefined): void {
    const clue = plan.clue === undefined ? undefined : row.cells[plan.clue];
    const weight = plan.weight === undefined ? undefined : numberIn(row.cells[plan.weight], plan.points);
    const items = plan.lists === "commas" ? listed(cell) : plan.lists === "spaces" ? cell.split(/\s+/) : [cell];
    for (const item of items) {
      const text = plan.stops ? item.replace(/\.$/, "") : item;
      const { words, remark } = plan.literal ? { words: [text] } : tidied(text);
      if (clue && remark) leaveOut("remark", `(${remark})`, row.line);
      for (const each of words) add({ word: each, clue: clue || remark, group, weight }, row.line);
    }
  }

  return (row: Row): void => {
    const { cells, line } = row;
    if (plan.header) header ??= cells;
    // The header is no entry, also where tables that were joined end to end repeat it.
    if (cells.length === header?.length && header.every((name, i) => name === cells[i])) return;
    // Unquoted commas spill the last column's words into cells that have no heading.
    const spills = word !== "all" && header?.length === word + 1;
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i];
      if (!cell) continue;
      const isBeside = i === plan.clue || i === plan.group;
      if (word === "all" ? !isBeside : i === word || (spills && i > word)) addCell(cell, row, groupOf(row, i));
      else if (!isBeside || (word !== "all" && !cells[word])) leaveOut("column", cell, line, i);
    }
  };
}

/** "1,200" and "1 200" are thousands, and "0,5" is a half. */
function numberIn(cell = "", points = false): number | undefined {
  const hasThousands = points || /^[1-9]\d{0,2}(?:[,\s']\d{3})+$/.test(cell);
  const digits = hasThousands ? cell.replace(/\D/g, "") : cell.replace(/,(?=\d+$)/, ".").replaceAll(",", "");
  const number = Number.parseFloat(digits);
  return Number.isFinite(number) && number >= 0 ? number : undefined;
}
