import { isWord } from "../../words/letters.ts";
import { share, survey, unwrapped } from "./layout.ts";

export interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

export function filled({ cells }: Row): string[] {
  return cells.filter((cell) => cell !== "");
}

export function isNumber(cell: string): boolean {
  return /^[-+]?\d[\d.,\s]*%?$/.test(cell);
}

export function isRagged(rows: readonly Row[]): boolean {
  return new Set(survey(rows).map((row) => row.cells.length)).size > 1;
}

/** Two even columns of words are more likely pairs, and a column that repeats itself is a category. */
export function isWrappedList(rows: readonly Row[]): boolean {
  const surveyed = survey(rows);
  const cells = surveyed.flatMap(filled);
  if (rows.length === 1) return !cells.some(isNumber) || cells.length > 3;
  const isWide = surveyed.some((row) => filled(row).length > 2);
  const isOnlyWords = share(cells, (cell) => isWord(cell.replace(/\.$/, ""))) > 0.8;
  return (isWide || isRagged(rows)) && isOnlyWords && seldomRepeat(cells);
}

/** People put a space after a comma, and spreadsheets do not. Then even a list with many phrases is a list. */
export function isSpacedList(rows: readonly Row[]): boolean {
  const surveyed = survey(rows);
  const hasWords = (index: number) => surveyed.some(({ cells }) => isWord(cells[index] ?? ""));
  const cells = surveyed.flatMap(filled);
  const first = surveyed[0]?.cells ?? [];
  return (
    first.length > 2 && first.every((_, index) => hasWords(index)) && share(cells, isWord) > 0.5 && seldomRepeat(cells)
  );
}

/** The words of a text such as "cat, dog, hen", if it is that and no more. */
export function groupIn(text: string): string[] | undefined {
  if (!/[,;]/.test(text)) return undefined;
  const entries = text
    .replace(/^\s*\[|[\].;]+\s*$/g, "")
    .split(/[,;]/)
    .map(unwrapped)
    .filter(Boolean);
  return entries.length > 1 && share(entries, isWord) > 0.6 ? entries : undefined;
}

function seldomRepeat(cells: readonly string[]): boolean {
  return new Set(cells).size > 0.85 * cells.length;
}
