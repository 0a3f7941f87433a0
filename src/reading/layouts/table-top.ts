import { isWord } from "../../words/letters.ts";
import { isCutUpTitle, mentionsWords, namesOtherData, namesWords, plainHeading } from "./headings.ts";
import { share, survey } from "./layout.ts";
import { filled, isNumber, isWrappedList, type Row } from "./rows.ts";

export const MAX_TITLE_ROWS = 10;

export interface TableParts {
  readonly titles: readonly Row[];
  readonly header: readonly string[] | undefined;
  readonly body: readonly Row[];
}

/** Finds where a table's data starts: below any titles, and below the header if it has one. */
export function splitTop(rows: readonly Row[], column: string | undefined): TableParts {
  const top = rows.slice(0, MAX_TITLE_ROWS);
  const leastWidth = survey(rows).some((row) => filled(row).length > 1) ? 2 : 1;
  const isLone = (row: Row) => filled(row).length < leastWidth;
  const firstData = top.findIndex((row, index) => !isTitle(row, rows[index + 1], isLone(row)));
  const titleCount = Math.max(0, firstData);

  const certain = top.findIndex((row) => hasHeading(row, column) || isPlainlyHeader(row));
  const headerIndex =
    certain >= 0
      ? certain
      : top.findIndex((row, index) => {
          if (index < titleCount || isLone(row) || row.cells.some(isNumber)) return false;
          const below = rows.slice(index + 1);
          // "word" is also a word. After what looked like data, it takes more to believe in a header.
          return index > titleCount
            ? row.cells.some(namesWords) && isUnlikeTheRest(row, below)
            : isHeaderAbove(row, below);
        });
  if (headerIndex < 0) return { titles: rows.slice(0, titleCount), header: undefined, body: rows.slice(titleCount) };
  return { titles: rows.slice(0, headerIndex), header: rows[headerIndex]?.cells, body: rows.slice(headerIndex + 1) };
}

/** A title is a lone cell, or a sentence that its commas cut up, set apart from what follows. */
function isTitle(row: Row, next: Row | undefined, isLone: boolean): boolean {
  if (!next) return false;
  const isSetApart = next.line > row.line + 1;
  const cells = filled(row);
  if (isLone) return isSetApart || !cells.some(isWord);
  const differs = cells.length !== filled(next).length;
  if (isCutUpTitle(cells)) return isSetApart || differs;
  return isSetApart && differs && !cells.some(namesWords) && share(cells, isWord) <= 0.5;
}

function hasHeading({ cells }: Row, column: string | undefined): boolean {
  if (column === undefined || column === "all" || isNumber(column)) return false;
  return cells.some((cell) => plainHeading(cell) === plainHeading(column));
}

function isPlainlyHeader(row: Row): boolean {
  return row.cells.some(namesWords) && knownHeadings(row) > Math.max(1, filled(row).length / 2);
}

function isHeaderAbove(row: Row, below: readonly Row[]): boolean {
  if (below.length === 0) return false;
  if (knownHeadings(row) > filled(row).length / 2 || isUnlikeTheRest(row, below)) return true;
  // "term, a part of the school year" is an entry.
  const hasSentence = row.cells.some((cell) => /^(?:an?|the|to) /i.test(cell) && !mentionsWords(cell));
  return row.cells.some(mentionsWords) && !hasSentence && !isWrappedList([row, ...below]);
}

function knownHeadings({ cells }: Row): number {
  return cells.filter((cell) => mentionsWords(cell) || namesOtherData(cell)).length;
}

/** A header in unknown words still shows: as text above numbers, or capitals above lower case. */
function isUnlikeTheRest(row: Row, below: readonly Row[]): boolean {
  const rest = survey(below);
  const standsAbove = (test: (cell: string) => boolean) =>
    row.cells.some((cell, index) => cell !== "" && share(rest, ({ cells }) => test(cells[index] ?? "")) > 0.9);
  const isCapitalised = filled(row).every((cell) => /^\p{Lu}/u.test(cell));
  return standsAbove(isNumber) || (isCapitalised && standsAbove((cell) => /^\p{Ll}\S*$/u.test(cell)));
}
