// Tables in which every column holds words.
import { isWord } from "../../words/letters.ts";
import { tidied } from "../extract/cells.ts";
import type { Row } from "../extract/lines.ts";
import { type Column, columnsOf, filled, holdsEntries } from "./column.ts";
import { isNumber, MOST, mostly, NEARLY_ALL, repeats, share, startsCapital, startsLowerCase } from "./evidence.ts";
import { isPlural, mentionsWords, namesAnswers, namesLanguage, namesWords } from "./vocabulary.ts";

/** Whether rows are only a list, cut into lines. Two even columns are more likely pairs. */
export function isWrappedList(rows: readonly Row[], isSpaced = false): boolean {
  const cells = rows.flatMap(filled);
  if (rows.length === 1) return !cells.some(isNumber) || cells.length > 3;
  const isWide = rows.some((row) => filled(row).length > 2);
  const isRagged = new Set(rows.map((row) => row.cells.length)).size > 1;
  if (!(isWide || isRagged) || repeats(cells)) return false;

  const columns = columnsOf(rows).filter((column) => column.cells.length > 0);
  const words = share(cells, (cell) => isWord(tidied(cell.replace(/\.$/, "")).words[0]!));
  // A typed list may have many phrases, but they do not keep to a column.
  if (isSpaced && isWide && words > MOST) return columns.slice(0, 3).every((column) => column.cells.some(isWord));
  return words > NEARLY_ALL && !columns.some((column) => column.cells.length === rows.length && repeats(column.cells));
}

/** "Pets,cat,dog": a name, and then its words. */
export function hasGroupPerRow(rows: readonly Row[]): boolean {
  const isGroup = ([name = "", ...words]: string[]) => startsCapital(name) && words.every(startsLowerCase);
  const lists = rows.map(filled);
  return rows.length > 1 && lists.every(isGroup) && mostly(lists, (cells) => cells.length > 2) && isWrappedList(rows);
}

/** "Pets,Fruit,Colours", each above its words. Two even columns are pairs, unless they are named as groups are. */
export function hasGroupPerColumn(all: readonly Column[]): boolean {
  const columns = all.filter(({ cells }) => !cells.every(isNumber));
  const headings = columns.map(({ heading }) => heading);
  const namesOneAsWords =
    headings.some(namesWords) || headings.some(namesAnswers) || headings.filter(mentionsWords).length === 1;
  const areLists = columns.every((column) => holdsEntries(column) && !column.hasGaps && !repeats(column.cells));
  if (columns.length < 2 || namesOneAsWords || headings.some(namesLanguage) || !areLists) return false;
  const isUneven = new Set(columns.map(({ cells }) => cells.length)).size > 1;
  return isUneven || columns.length > 2 || headings.some((heading) => isPlural(heading) || /\d$/.test(heading));
}
