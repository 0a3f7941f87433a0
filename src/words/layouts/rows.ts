import { isWord } from "../letters.ts";
import { share, survey } from "./layout.ts";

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
  return (isWide || isRagged(rows)) && isOnlyWords && new Set(cells).size > 0.85 * cells.length;
}
