import { HangmanError } from "../../basics/error.ts";
import type { Page } from "../decode/text.ts";
import type { Cut, Row } from "../extract/lines.ts";
import { eachItem, eachLine, isHeading, LINE_END, type TextLine, withoutComment } from "../extract/lines.ts";
import type { ReadOptions } from "../notice.ts";
import type { Plan } from "../plan.ts";
import { SAMPLE_CHARACTERS, SAMPLE_LINES } from "./evidence.ts";
import { type Frame, findFrame } from "./frame.ts";

/** What a layout is shown of a page. */
export interface Sample {
  readonly text: string;
  readonly options: ReadOptions;
  /** The text's first lines, and whether they are all of it. */
  readonly head: string;
  readonly isWhole: boolean;
  /** The head's lines, without comments. */
  readonly lines: readonly TextLine[];
  readonly frame: Frame;
  /** Those within the frame; and the text of each, without its number or bullet. */
  readonly body: readonly TextLine[];
  readonly texts: readonly string[];
}

export function sampleOf({ text, isSheet }: Page, options: ReadOptions): Sample {
  const head = headOf(text);
  const isWhole = head.length === text.length;
  const all: TextLine[] = [];
  eachLine(head, (line) => all.push(line));
  const frame = findFrame(all, { isWhole, isSheet: isSheet || /\.[ct]sv$/i.test(options.name ?? ""), options });

  const { from = 1, to = Number.POSITIVE_INFINITY } = frame;
  const lines = all.filter((line) => !line.isComment);
  const body = lines.filter((line) => line.number >= from && line.number <= to && !isHeading(line, frame.headings));
  const texts: string[] = [];
  eachItem(head, { layout: "lines", ...frame }, ignore, (item) => texts.push(withoutComment(item.text)));
  return { text, options, head, isWhole, lines, frame, body, texts };
}

/** The first rows that a plan gives. What is wrong with the file is for extraction to say: a head may end anywhere. */
export function rowsOf(layout: { cut: Cut }, text: string, plan: Plan): Row[] {
  const rows: Row[] = [];
  try {
    layout.cut(text, plan, ignore, (row) => rows.length < SAMPLE_LINES && rows.push(row));
  } catch (error) {
    if (!(error instanceof HangmanError)) throw error;
  }
  return rows;
}

export function headOf(text: string): string {
  const start = text.slice(0, SAMPLE_CHARACTERS);
  const ends = new RegExp(LINE_END);
  let end = 0;
  for (let count = 0; count < SAMPLE_LINES; count++) {
    if (!ends.test(start)) return start;
    end = ends.lastIndex;
  }
  return start.slice(0, end);
}

function ignore(): void {}
