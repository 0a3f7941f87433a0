import type { Row } from "../extract/lines.ts";
import { readingRefusal } from "../refusals.ts";
import {
  isList,
  LONGEST_ENTRY,
  MOST,
  MOST_COLUMNS,
  mean,
  mostly,
  repeats,
  share,
  startsCapital,
  tokens,
} from "./evidence.ts";
import { namesOtherData, plainHeading } from "./vocabulary.ts";

export interface Column {
  readonly index: number;
  /** Empty if it has none. */
  readonly heading: string;
  /** Those that are filled. */
  readonly cells: readonly string[];
  /** An empty cell comes before a filled one. */
  readonly hasGaps: boolean;
}

const COLUMNS_LISTED = 8;
/** A digit, an address, a file's name, phonetics, or a character of which no keyboard has enough. */
const NO_WORD = /[\d@ˈ\p{sc=Han}]|\.\p{L}{3}|^\//u;

export function filled({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

export function columnsOf(body: readonly Row[], header: readonly string[] = []): Column[] {
  const width = Math.min(MOST_COLUMNS, Math.max(header.length, ...body.map(({ cells }) => cells.length)));
  return Array.from({ length: width }, (_, index) => {
    const all = body.map(({ cells }) => cells[index] ?? "");
    const cells = all.filter(Boolean);
    return { index, heading: header[index] ?? "", cells, hasGaps: all.findLastIndex(Boolean) >= cells.length };
  });
}

/** The column that the user named or numbered. */
export function findColumn(id: string, columns: readonly Column[]): Column {
  const named = columns.find(({ heading }) => heading && plainHeading(heading) === plainHeading(id));
  const found = named ?? columns[Number(id) - 1];
  if (found) return found;
  const names = columns
    .slice(0, COLUMNS_LISTED)
    .map((each) => ({ index: each.index, heading: each.heading || (each.cells[0] ?? "") }));
  throw readingRefusal("no-such-column", { column: id, columns: names });
}

export function holdsText({ cells }: Column): boolean {
  return mostly(cells, (cell) => /\p{L}/u.test(cell));
}

export function couldBePlayed(column: Column): boolean {
  return holdsText(column) && mostly(column.cells, (cell) => !NO_WORD.test(cell));
}

/** Words in a cell, on average. */
export function wordiness({ cells }: Column): number {
  return mean(cells, (cell) => tokens(cell).length);
}

export function holdsEntries(column: Column): boolean {
  return couldBePlayed(column) && wordiness(column) <= LONGEST_ENTRY && !namesOtherData(column.heading);
}

export function holdsLists({ cells }: Column): boolean {
  return share(cells, isList) >= MOST;
}

/** It repeats itself; or it is the first, and gives each name once, as merged cells do. */
export function holdsGroups({ index, cells, hasGaps }: Column): boolean {
  return repeats(cells) || (index === 0 && hasGaps && cells.every(startsCapital));
}
