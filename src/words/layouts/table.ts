import { isWord } from "../letters.ts";
import { chooseColumn, columnLabel, findColumn } from "./columns.ts";
import { mentionsWords, namesOtherData, namesWords, plainHeading } from "./headings.ts";
import { type Layout, type Row, type Sink, share, survey } from "./layout.ts";

export interface Table {
  readonly format: string;
  readonly rows: readonly Row[];
  /** Given where the format has names of its own; otherwise a header is looked for among the rows. */
  readonly header?: readonly string[] | undefined;
  /** What to call the layout if every cell turns out to be a word. */
  readonly flatName?: string;
}

const MAX_TITLE_ROWS = 10;

const filled = ({ cells }: Row): string[] => cells.filter((cell) => cell !== "");
const isNumber = (cell = ""): boolean => /^[-+]?\d[\d.,\s]*%?$/.test(cell);

/** Reads rows of cells: one column of them, or every cell where they are only a wrapped list. */
export function readTable(table: Table, column: string | undefined, sink: Sink): Layout {
  const { titles, header, body } = table.header
    ? { titles: [], header: table.header, body: table.rows }
    : splitTop(table.rows, column);
  for (const row of titles) sink.skip("title", filled(row).join(" "), row.line);

  if (column === "all" || (column === undefined && !header && isWrappedList(body))) {
    for (const row of body) for (const cell of row.cells) sink.add(cell.replace(/\.$/, ""), row.line);
    const isGrid = column === undefined && body.length > 1 && !isRagged(body);
    return {
      name: table.flatName ?? `${table.format}, every column`,
      notice: isGrid ? "every column was read as words; name a column to read only one" : undefined,
    };
  }

  const { index, isGuess } =
    column === undefined ? chooseColumn(header, body) : { index: findColumn(column, header, body), isGuess: false };
  for (const row of body) {
    const cell = row.cells[index] ?? "";
    if (row === body.at(-1) && isTotal(row, body)) sink.skip("title", filled(row).join(" "), row.line);
    // Tables that were joined end to end repeat their header.
    else if (!header || cell !== header[index] || row.cells.join() !== header.join()) sink.add(cell, row.line);
  }
  const label = `column ${columnLabel(index, header)}`;
  return { name: `${table.format}, ${label}`, notice: isGuess ? `the words were taken from ${label}` : undefined };
}

function splitTop(rows: readonly Row[], column: string | undefined) {
  const top = rows.slice(0, Math.min(MAX_TITLE_ROWS, rows.length - 1));
  const widest = Math.max(0, ...survey(rows).map((row) => filled(row).length));
  const isWide = (row: Row) => filled(row).length >= Math.min(2, widest);
  const isAskedFor = (cell: string) =>
    column !== undefined && !isNumber(column) && column !== "all" && plainHeading(cell) === plainHeading(column);

  const titleCount = Math.max(
    0,
    top.concat(rows.slice(top.length, top.length + 1)).findIndex((row, i) => !isTitle(row, rows[i + 1], isWide)),
  );
  let headerIndex = top.findIndex(
    (row, i) => row.cells.some(isAskedFor) || (isWide(row) && isNamedHeader(row, rows.slice(i + 1), i > titleCount)),
  );
  if (headerIndex < 0 && isUnlikeTheRest(rows[titleCount], rows.slice(titleCount + 1))) headerIndex = titleCount;

  if (headerIndex < 0) return { titles: rows.slice(0, titleCount), header: undefined, body: rows.slice(titleCount) };
  return { titles: rows.slice(0, headerIndex), header: rows[headerIndex]?.cells, body: rows.slice(headerIndex + 1) };
}

/** A title is a lone cell, or a sentence that its commas cut up, set apart from what follows. */
function isTitle(row: Row, next: Row | undefined, isWide: (row: Row) => boolean): boolean {
  if (!next) return false;
  const isSetApart = next.line > row.line + 1;
  const hasNoWord = !filled(row).some(isWord);
  return isWide(row)
    ? isSetApart && filled(row).length !== filled(next).length && share(filled(row), isWord) <= 0.5
    : isSetApart || hasNoWord;
}

function isNamedHeader(row: Row, below: readonly Row[], isAfterData: boolean): boolean {
  const cells = filled(row);
  if (cells.some(isNumber)) return false;
  const known = cells.filter((cell) => mentionsWords(cell) || namesOtherData(cell)).length;
  // "word" and "rank" are also words, and may well stand in a list or in a row of data.
  if (isAfterData) return cells.some(namesWords) && (known > 1 || isUnlikeTheRest(row, below));
  return isWrappedList([row, ...below])
    ? known > cells.length / 2 || (known > 0 && isUnlikeTheRest(row, below))
    : cells.some(mentionsWords) || known > cells.length / 2;
}

/** A header in unknown words still shows: as text above numbers, or capitals above lower case. */
function isUnlikeTheRest(row: Row | undefined, below: readonly Row[]): boolean {
  if (!row || below.length === 0 || row.cells.some(isNumber)) return false;
  const rest = survey(below);
  const isAbove = (index: number, test: (cell: string) => boolean) =>
    share(rest, ({ cells }) => test(cells[index] ?? "")) > 0.9;
  const isCapitalised = (cell: string) => /^\p{Lu}/u.test(cell);
  return (
    row.cells.some((cell, index) => cell !== "" && isAbove(index, isNumber)) ||
    (filled(row).every(isCapitalised) &&
      row.cells.some((cell, index) => cell !== "" && isAbove(index, (text) => /^\p{Ll}\S*$/u.test(text))))
  );
}

function isRagged(rows: readonly Row[]): boolean {
  return new Set(survey(rows).map((row) => row.cells.length)).size > 1;
}

/** Two even columns of words are more likely pairs, and a column that repeats itself is a category. */
function isWrappedList(rows: readonly Row[]): boolean {
  const surveyed = survey(rows);
  const cells = surveyed.flatMap(filled);
  if (rows.length === 1) return !cells.some(isNumber) || cells.length > 3;
  const isWide = surveyed.some((row) => filled(row).length > 2);
  const isOnlyWords = share(cells, (cell) => isWord(cell.replace(/\.$/, ""))) > 0.8;
  return (isWide || isRagged(rows)) && isOnlyWords && new Set(cells).size > 0.85 * cells.length;
}

/** A spreadsheet's last row may sum a column of numbers. The word "total" with a count of its own is a word. */
function isTotal(row: Row, body: readonly Row[]): boolean {
  if (!/^(?:grand )?(?:totals?|sum):?$/i.test(filled(row)[0] ?? "")) return false;
  const above = body.slice(0, -1);
  const isSum = (cell: string, index: number) =>
    isNumber(cell) && Number(cell) === above.reduce((sum, { cells }) => sum + Number(cells[index]), 0);
  return row.cells.some(isSum) || filled(row).length < filled(above.at(-1) ?? row).length;
}
