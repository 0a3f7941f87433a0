// Where a table's data starts and ends.
import { isWord } from "../../words/letters.ts";
import { unwrapped } from "../extract/cells.ts";
import type { Row } from "../extract/lines.ts";
import { hasMarker, type TextLine } from "../extract/lines.ts";
import type { ReadOptions } from "../notice.ts";
import { columnsOf, filled } from "./column.ts";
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
import { isWrappedList } from "./grids.ts";
import { isKnownHeading, isPlural, mentionsList, mentionsWords, namesWords, plainHeading } from "./vocabulary.ts";

const STARTS_DEFINITION = /^(?:an?|the|to) /i;

/** A header settles that the lines are a table, whatever punctuation its cells hold. */
export function findHeaderLine(lines: readonly TextLine[], { column }: ReadOptions): TextLine | undefined {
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

/** Whether a cell is the heading by which the user named a column. */
export function hasHeading(cells: readonly string[], column: string | undefined): boolean {
  if (column === undefined || column === "all" || isNumber(column)) return false;
  return cells.some((cell) => plainHeading(cell) === plainHeading(column));
}

/** The row at which a table starts, below any titles, and whether that row is a header. */
export function findTop(
  rows: readonly Row[],
  body: readonly TextLine[],
  options: ReadOptions,
): { start: number; header?: true } {
  const top = rows.slice(0, LONGEST_PREAMBLE);
  const isUnderlined = (row: Row) => body.some((line) => line.number === row.line && line.isUnderlined);
  const certain = top.findIndex((row) => hasHeading(row.cells, options.column) || isUnderlined(row));
  if (certain >= 0) return { start: certain, header: true };

  const start = Math.max(
    0,
    top.findIndex((row, i) => !isTitle(row, rows.slice(i + 1))),
  );
  // "word" is also a word. After what looked like data, it takes more to believe in a header.
  const named = top.findIndex((row, i) => {
    if (i < start || filled(row).length < 2 || !row.cells.some(namesWords) || row.cells.some(isNumber)) return false;
    const isAmongWords = i > start + 1 && isWrappedList(rows);
    return (mostly(filled(row), isKnownHeading) && !isAmongWords) || isUnlike(row, rows.slice(i + 1));
  });
  if (named >= 0) return { start: named, header: true };
  return top[start] && isHeaderAbove(top[start], rows.slice(start + 1)) ? { start, header: true } : { start };
}

/** A spreadsheet's last row may sum a column of numbers. The word "total" with a count of its own is a word. */
export function endsInTotal(rows: readonly Row[]): boolean {
  const [above, last] = [rows.slice(0, -1), rows.at(-1)];
  if (!last || !/^(?:grand )?(?:totals?|sum):?$/i.test(filled(last)[0] ?? "")) return false;
  const isSum = (cell: string, i: number) =>
    isNumber(cell) && Number(cell) === above.reduce((sum, { cells }) => sum + (Number(cells[i]) || 0), 0);
  return last.cells.some(isSum) || filled(last).length < filled(above.at(-1) ?? last).length;
}

function isOneColumn(rows: readonly Row[]): boolean {
  return rows.every((row) => filled(row).length === 1);
}

/** A lone cell above wider rows, unless it is only a word that lacks its clue. */
function isTitle(row: Row, below: readonly Row[]): boolean {
  const [cell = "", ...others] = filled(row);
  const [next, ...further] = below;
  if (!next || others.length > 0) return false;
  if (isOneColumn(below)) return startsCapital(cell) && !isWord(cell) && mentionsList(cell);
  const standsOut =
    startsCapital(cell) && !below.some(({ cells }) => startsCapital(cells[row.cells.indexOf(cell)] ?? ""));
  return !isWord(cell) || standsOut || next.line > row.line + 1 || isHeaderAbove(next, further);
}

function isHeaderAbove(row: Row, below: readonly Row[]): boolean {
  const cells = filled(row);
  if (below.length === 0 || cells.some(isNumber) || (cells.length < 2 && !isOneColumn(below))) return false;
  if (mostly(cells, isKnownHeading) || isUnlike(row, below) || namesGroupsAbove(row, below)) return true;
  // "term, a part of the school year" is an entry.
  const hasDefinition = cells.some((cell) => STARTS_DEFINITION.test(cell) && !mentionsWords(cell));
  const isHalfKnown = cells.every(startsCapital) && share(cells, isKnownHeading) >= MOST;
  return (cells.some(mentionsWords) || isHalfKnown) && !hasDefinition && !isWrappedList([row, ...below]);
}

/** A header in unknown words still shows: as text above numbers, or capitals above lower case. */
function isUnlike(row: Row, below: readonly Row[]): boolean {
  const isAbove = (test: (cell: string) => boolean) =>
    columnsOf(below, row.cells).some(({ heading, cells }) => heading !== "" && share(cells, test) > NEARLY_ALL);
  const isLowerCase = (cell: string) => startsLowerCase(cell) && !STARTS_DEFINITION.test(cell);
  return isAbove(isNumber) || (filled(row).every(startsCapital) && isAbove(isLowerCase));
}

/** "Week 1,Week 2"; plurals above singulars; or names above columns of different lengths. */
function namesGroupsAbove(row: Row, below: readonly Row[]): boolean {
  const names = filled(row);
  const words = below.flatMap(filled);
  if (!mostly(words, isWord)) return false;
  if (names.every((name) => /\p{L} ?\d/u.test(name))) return !words.some((word) => /\d/.test(word));
  const areCapitalised = names.every(startsCapital);
  if (areCapitalised && mostly(names, isPlural) && share(words, isPlural) < 1 - NEARLY_ALL) return true;

  // A wrapped list is short in its last row alone, and a spreadsheet pads every row.
  const columns = columnsOf(below, row.cells).filter(({ heading }) => heading);
  const isPadded = below.every(({ cells }) => cells.length === row.cells.length);
  const isUneven =
    columns.some(({ cells }) => cells.length < below.length - 1) || below.at(-1)!.cells[columns[0]!.index] === "";
  const areLists = columns.every(({ cells, hasGaps }) => cells.length > 0 && !hasGaps);
  return isPadded && isUneven && areLists && (areCapitalised || names.length > 2);
}
