// A file's layout shows in its first lines, so detection looks no further.
import { HangmanError } from "../../basics/error.ts";
import type { Page } from "../decode/text.ts";
import { CUTS } from "../extract/layouts.ts";
import { eachLine, isHeading, LINE_END, type Row, type TextLine } from "../extract/lines.ts";
import type { ReadOptions } from "../notice.ts";
import { named, type Plan } from "../plan.ts";
import { findBounds } from "./bounds.ts";
import { hasHeading } from "./columns.ts";

export const SAMPLE_LINES = 1000;
export type Sample = ReturnType<typeof sampleOf>;

/** `lines` are those of the `head` without its comments, and `body` those within the bounds. */
export function sampleOf({ text, sheet }: Page, options: ReadOptions) {
  const head = headOf(text, SAMPLE_LINES);
  const isWhole = head.length === text.length;
  const all: TextLine[] = [];
  eachLine(head, (line) => all.push(line));
  const lines = all.filter((line) => !line.isComment);
  const bounds = findBounds(all, isWhole, sheet !== undefined || /\.[ct]sv$/i.test(options.name ?? ""));
  // The option `column` may name the heading of a list of one column.
  if (lines[0] && hasHeading([lines[0].text], options.column)) bounds.from ??= lines[1]?.number;
  const { from = 1, to = Number.POSITIVE_INFINITY, headings } = bounds;
  const body = lines.filter((line) => line.number >= from && line.number <= to && !isHeading(line, headings));
  return { options, head, isWhole, lines, bounds, body };
}

/** The limit on characters is for a file that is one long line. */
export function headOf(text: string, lines: number): string {
  const start = text.slice(0, 100 * lines);
  const ends = new RegExp(LINE_END);
  for (let count = 0; count < lines; count++) if (!ends.test(start)) return start;
  return start.slice(0, ends.lastIndex);
}

/** What is wrong with the file is for extraction to say, since a head may end anywhere. */
export function rowsOf(head: string, plan: Plan): Row[] {
  const rows: Row[] = [];
  try {
    named(CUTS, plan.layout, "layout")(head, plan, ignore, (row) => rows.push(row));
  } catch (error) {
    if (!(error instanceof HangmanError)) throw error;
  }
  return rows;
}

export function ignore(): void {}
