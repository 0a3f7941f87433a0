// Where a table's data starts and ends.
import { isWord } from "../../words/letters.ts";
import { unwrapped } from "../extract/cells.ts";
import { hasMarker, type Line } from "../extract/lines.ts";
import type { Row } from "../layouts/layout.ts";
import type { ReadOptions } from "../notice.ts";
import { filled, isWrappedList } from "./columns.ts";
import {
  isNumber,
  LONGEST_PREAMBLE,
  MOST,
  mostly,
  NEARLY_ALL,
  share,
  startsCapital,
  startsLowerCase,
} from "./evidence.ts";
import type { Sample } from "./sample.ts";
import {
  mentionsList,
  mentionsWords,
  namesAnswers,
  namesLanguage,
  namesOtherData,
  namesWords,
  plainHeading,
} from "./vocabulary.ts";

/** A header settles that the lines are a table, whatever punctuation its cells hold. */
export function findHeaderLine(lines: readonly Line[], { column }: ReadOptions): Line | undefined {
  return lines.slice(0, LONGEST_PREAMBLE).find(({ text }, i) => {
    const delimiter = /[\t;,|]/.exec(text)?.[0];
    if (!delimiter || /[:=] | [-–] /.test(text) || hasMarker(text)) return false;
    const cells = text.split(delimiter).map(unwrapped).filter(Boolean);
    // "Fruit words, week 3" is a title that happens to have a comma.
    const isTitle = !cells.some(namesWords) && cells.some((cell) => /\d/.test(cell) && !mentionsWords(cell));
    const namesColumn = hasHeading(cells, column) || (cells.some(mentionsWords) && !isTitle);
    const below = lines.slice(i + 1, i + 1 + LONGEST_PREAMBLE);
    return cells.length > 1 && namesColumn && share(below, (line) => line.text.includes(delimiter)) >= MOST;
  });
}

/** The row at which a table starts, below any titles, and whether that row is a header. */
export function findTop(rows: readonly Row[], { options, body }: Sample): { start: number; header?: true } {
  const top = rows.slice(0, LONGEST_PREAMBLE);
  const isUnderlined = (row: Row) => body.some((line) => line.number === row.line && line.isUnderlined);
  const certain = top.findIndex(
    (row, i) =>
      hasHeading(row.cells, options.column) ||
      isUnderlined(row) ||
      (isPlainlyHeader(row) && !(i > 1 && isWrappedList(rows, false))),
  );
  if (certain >= 0) return { start: certain, header: true };

  const start = Math.max(
    0,
    top.findIndex((row, i) => !isTitle(row, rows.slice(i + 1))),
  );
  const likely = top.findIndex((row, i) => {
    if (i < start || filled(row).length < Math.min(2, widthOf(rows)) || row.cells.some(isNumber)) return false;
    const below = rows.slice(i + 1);
    // "word" is also a word. After what looked like data, it takes more to believe in a header.
    return i === start ? isHeaderAbove(row, below) : row.cells.some(namesWords) && isUnlike(row, below);
  });
  return likely < 0 ? { start } : { start: likely, header: true };
}

/** A spreadsheet's last row may sum a column of numbers. The word "total" with a count of its own is a word. */
export function findTotal(rows: readonly Row[]): Row | undefined {
  const last = rows.at(-1);
  if (!last || !/^(?:grand )?(?:totals?|sum):?$/i.test(filled(last)[0] ?? "")) return undefined;
  const above = rows.slice(0, -1);
  const isSum = (cell: string, i: number) =>
    isNumber(cell) && Number(cell) === above.reduce((sum, { cells }) => sum + (Number(cells[i]) || 0), 0);
  return last.cells.some(isSum) || filled(last).length < filled(above.at(-1) ?? last).length ? last : undefined;
}

function widthOf(rows: readonly Row[]): number {
  return Math.max(0, ...rows.map((row) => filled(row).length));
}

/** A lone cell above wider rows, unless it is only a word that lacks its clue. */
function isTitle(row: Row, below: readonly Row[]): boolean {
  const [cell = "", ...others] = filled(row);
  const next = below[0];
  if (!next || others.length > 0) return false;
  if (widthOf(below) === 1) return startsCapital(cell) && !isWord(cell) && mentionsList(cell);
  const isAboveHeader = filled(next).length > 1 && isHeaderAbove(next, below.slice(1));
  const standsOut =
    startsCapital(cell) && below.every(({ cells }) => !startsCapital(cells[row.cells.indexOf(cell)] ?? ""));
  return next.line > row.line + 1 || !isWord(cell) || isAboveHeader || standsOut;
}

function hasHeading(cells: readonly string[], column: string | undefined): boolean {
  if (column === undefined || column === "all" || isNumber(column)) return false;
  return cells.some((cell) => plainHeading(cell) === plainHeading(column));
}

function isKnownHeading(cell: string): boolean {
  return mentionsWords(cell) || namesAnswers(cell) || namesOtherData(cell) || namesLanguage(cell);
}

function isPlainlyHeader(row: Row): boolean {
  return row.cells.some(namesWords) && filled(row).length > 1 && mostly(filled(row), isKnownHeading);
}

function isHeaderAbove(row: Row, below: readonly Row[]): boolean {
  if (below.length === 0) return false;
  const cells = filled(row);
  if (mostly(cells, isKnownHeading) || isUnlike(row, below)) return true;
  // "Week 1,Week 2", or names above columns of different lengths.
  const areLabels = cells.every((cell) => /\p{L} ?\d/u.test(cell)) && !/\d/.test(below[0]!.cells.join());
  if (areLabels || areUnevenColumns(row, below)) return true;
  // "term, a part of the school year" is an entry.
  const hasSentence = cells.some((cell) => /^(?:an?|the|to) /i.test(cell) && !mentionsWords(cell));
  const isHalfKnown = cells.every(startsCapital) && share(cells, isKnownHeading) >= MOST;
  return (cells.some(mentionsWords) || isHalfKnown) && !hasSentence && !isWrappedList([row, ...below], false);
}

/** A header in unknown words still shows: as text above numbers, or capitals above lower case. */
function isUnlike(row: Row, below: readonly Row[]): boolean {
  const isAbove = (test: (cell: string) => boolean) =>
    row.cells.some(
      (cell, i) => cell !== "" && share(below.map(({ cells }) => cells[i] ?? "").filter(Boolean), test) > NEARLY_ALL,
    );
  return (
    isAbove(isNumber) ||
    (filled(row).every(startsCapital) && isAbove((cell) => startsLowerCase(cell) && !/^(?:an?|the|to) /.test(cell)))
  );
}

/** A wrapped list is short in its last row alone, and at its end. */
function areUnevenColumns(row: Row, below: readonly Row[]): boolean {
  const widths = below.map((each) => filled(each).length);
  const isPadded = below.every(({ cells }) => cells.length === row.cells.length);
  const narrows = widths.every((width, i) => width <= (widths[i - 1] ?? filled(row).length));
  const isUneven = (widths.at(-2) ?? Number.POSITIVE_INFINITY) < filled(row).length || below.at(-1)!.cells[0] === "";
  return isPadded && narrows && isUneven && mostly(below.flatMap(filled), isWord) && filled(row).every(startsCapital);
}
