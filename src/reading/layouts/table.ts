import { chooseColumn, columnLabel, findColumn } from "./columns.ts";
import { type Layout, type Sink, share, survey } from "./layout.ts";
import { filled, groupIn, isNumber, isRagged, isSpacedList, isWrappedList, type Row } from "./rows.ts";
import { splitTop } from "./table-top.ts";

export interface Table {
  readonly format: string;
  readonly rows: readonly Row[];
  /** Given where the format has names of its own; otherwise a header is looked for among the rows. */
  readonly header?: readonly string[] | undefined;
  /** Whether a space follows each delimiter. */
  readonly isSpaced?: boolean;
  /** What to call the layout if every cell turns out to be a word. */
  readonly flatName?: string;
}

/** Reads rows of cells: one column of them, or every cell where they are only a wrapped list. */
export function readTable(table: Table, column: string | undefined, sink: Sink): Layout {
  const { titles, header, body } = table.header
    ? { titles: [], header: table.header, body: table.rows }
    : splitTop(table.rows, column);
  for (const row of titles) sink.skip("title", filled(row).join(" "), row.line);

  const isList = !header && (isWrappedList(body) || (table.isSpaced && isSpacedList(body)));
  if (column === "all" || (column === undefined && isList)) {
    for (const row of body) for (const cell of row.cells) sink.add(cell.replace(/\.$/, ""), row.line);
    const isGrid = column === undefined && body.length > 1 && !isRagged(body);
    return {
      name: table.flatName ?? `${table.format}, every column`,
      notice: isGrid ? "every column was read as words; name a column to read only one" : undefined,
    };
  }

  const { index, isGuess } =
    column === undefined ? chooseColumn(header, body) : { index: findColumn(column, header, body), isGuess: false };
  readColumn(index, header, body, sink);
  const label = `column ${columnLabel(index, header)}`;
  const mayHaveHeader = !header && column !== undefined && body[0]?.cells.every((cell) => /^\p{Lu}/u.test(cell));
  const guess = isGuess ? `the words were taken from ${label}` : undefined;
  return {
    name: `${table.format}, ${label}`,
    notice: mayHaveHeader
      ? "the first row was read as words; if it is a header, name the column by its heading"
      : guess,
  };
}

function readColumn(index: number, header: readonly string[] | undefined, body: readonly Row[], sink: Sink): void {
  const isLastColumn = header?.length === index + 1;
  const holdsGroups = share(survey(body), ({ cells }) => groupIn(cells[index] ?? "") !== undefined) >= 0.5;
  for (const row of body) {
    const cell = row.cells[index] ?? "";
    // Tables that were joined end to end repeat their header.
    if (cell === header?.[index] && row.cells.join() === header.join()) continue;
    if (row === body.at(-1) && isTotal(row, body)) {
      sink.skip("title", filled(row).join(" "), row.line);
      continue;
    }
    // Unquoted commas spill the last column's words into cells that have no heading.
    const entries = isLastColumn ? row.cells.slice(index) : [cell];
    for (const entry of holdsGroups ? entries.flatMap((each) => groupIn(each) ?? each) : entries)
      sink.add(entry, row.line);
  }
}

/** A spreadsheet's last row may sum a column of numbers. The word "total" with a count of its own is a word. */
function isTotal(row: Row, body: readonly Row[]): boolean {
  if (!/^(?:grand )?(?:totals?|sum):?$/i.test(filled(row)[0] ?? "")) return false;
  const above = body.slice(0, -1);
  const isSum = (cell: string, index: number) =>
    isNumber(cell) && Number(cell) === above.reduce((sum, { cells }) => sum + Number(cells[index]), 0);
  return row.cells.some(isSum) || filled(row).length < filled(above.at(-1) ?? row).length;
}
