// Step 3: entries by a plan. Nothing here guesses, so a record's plan gives the same entries for good.
import type { Entry } from "../../words/entry.ts";
import type { Page } from "../decode/text.ts";
import { LAYOUTS } from "../layouts/index.ts";
import { named, type Plan } from "../plan.ts";
import { listed, tidied } from "./cells.ts";
import type { LeaveOut, Row } from "./lines.ts";

export interface Sink {
  readonly add: (entry: Entry, line: number) => void;
  readonly leaveOut: LeaveOut;
}

export function extract(page: Page, plan: Plan, { add, leaveOut }: Sink): void {
  const { word = 0 } = plan;
  let header: readonly string[] | undefined;
  let groupAbove: string | undefined;

  function groupOf({ cells, heading }: Row, column: number): string | undefined {
    if (plan.group === "none") return undefined;
    if (plan.group === "header") return header?.[column];
    if (plan.group === undefined) return heading ?? page.sheet;
    // A group to the left of its words is often written once, in a merged cell.
    const isLeft = plan.group < column;
    groupAbove = cells[plan.group] || (isLeft ? groupAbove : undefined);
    return groupAbove;
  }

  function addCell(row: Row, column: number): void {
    const cell = row.cells[column];
    if (!cell) return;
    const clue = plan.clue === undefined ? undefined : row.cells[plan.clue];
    const group = groupOf(row, column);
    const items = plan.lists === "commas" ? listed(cell) : plan.lists === "spaces" ? cell.split(/\s+/) : [cell];
    for (const item of items) {
      const text = plan.stops ? item.replace(/\.$/, "") : item;
      const { words, remark } = plan.literal ? { words: [text] } : tidied(text);
      for (const each of words) add({ word: each, clue: clue || remark, group }, row.line);
    }
  }

  named(LAYOUTS, plan.layout, "layout").cut(page.text, plan, leaveOut, (row) => {
    const { cells } = row;
    if (plan.header && !header) header = cells;
    // Tables that were joined end to end repeat their header.
    else if (header && cells.length === header.length && header.every((name, i) => name === cells[i])) return;
    else if (word === "all") {
      for (let i = 0; i < cells.length; i++) if (i !== plan.clue && i !== plan.group) addCell(row, i);
    } else {
      // Unquoted commas spill the last column's words into cells that have no heading.
      const end = header?.length === word + 1 ? cells.length : word + 1;
      for (let i = word; i < end; i++) addCell(row, i);
    }
  });
}
