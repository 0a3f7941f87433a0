// Which column holds the word, which the clue and which the group.
import { HangmanError } from "../../basics/error.ts";
import { counted, quoted } from "../../basics/text.ts";
import { isWord } from "../../words/letters.ts";
import { listed, tidied } from "../extract/cells.ts";
import type { Draft, Row } from "../layouts/layout.ts";
import { type Notice, notice, type ReadOptions } from "../notice.ts";
import type { Plan } from "../plan.ts";
import {
  endsInStops,
  isList,
  isNumber,
  LONGEST_ENTRY,
  MOST,
  MOST_COLUMNS,
  mean,
  mostly,
  NEARLY_ALL,
  repeats,
  share,
  startsCapital,
  startsLowerCase,
  tokens,
} from "./evidence.ts";
import {
  mentionsList,
  mentionsWords,
  namesAnswers,
  namesClues,
  namesGroups,
  namesLanguage,
  namesLevels,
  namesOtherData,
  namesWords,
  plainHeading,
} from "./vocabulary.ts";

export interface Column {
  readonly index: number;
  /** Empty if it has none. */
  readonly heading: string;
  /** Those that are filled. */
  readonly cells: readonly string[];
  /** Whether an empty cell comes before a filled one. */
  readonly hasGaps: boolean;
}

const COLUMNS_LISTED = 8;

export function filled({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

export function columnsOf(plan: Plan, rows: readonly Row[], otherHeadings: readonly string[] = []): Column[] {
  const header = plan.header ? rows[0]?.cells : undefined;
  const body = rows.slice(plan.header ? 1 : 0);
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...rows.map(({ cells }) => cells.length)));
  return Array.from({ length: width }, (_, index) => {
    const all = body.map(({ cells }) => cells[index] ?? "");
    const cells = all.filter(Boolean);
    const heading = header?.[index] ?? otherHeadings[index] ?? "";
    return { index, heading, cells, hasGaps: all.findLastIndex(Boolean) >= cells.length };
  });
}

export function columnName({ index, heading }: Column): string {
  return `column ${index + 1}${heading && ` (${quoted(heading)})`}`;
}

/** Completes a plan with the roles of its columns. The options overrule them. */
export function chooseColumns(
  cutting: Plan,
  rows: readonly Row[],
  options: ReadOptions,
  otherHeadings?: readonly string[],
): Draft {
  const columns = columnsOf(cutting, rows, otherHeadings);
  const asked = (id: string | undefined) => (id === undefined || id === "none" ? undefined : findColumn(id, columns));
  const [askedClue, askedGroup] = [asked(options.clueColumn), asked(options.groupColumn)];
  const free = columns.filter((column) => column !== askedClue && column !== askedGroup && column.cells.length > 0);

  const isFree = options.column === undefined || columns.length <= 1;
  if (options.column === "all" || (isFree && cutting.layout === "table" && cutting.header && areGroups(free))) {
    const headed = cutting.header && options.groupColumn !== "none" ? "header" : undefined;
    const plan: Plan = { ...cutting, word: "all", clue: askedClue?.index, group: askedGroup?.index ?? headed };
    return {
      plan,
      notices: isFree ? [notice("each column was read as a group", "play the first alone", { column: "1" })] : [],
    };
  }

  if (isFree && !cutting.header && !otherHeadings?.length && startsWithGroups(rows)) {
    const text = "the first column was read as the names of groups";
    return { plan: { ...cutting, word: "all", group: 0 }, notices: [notice(text, "play it too", { column: "all" })] };
  }

  const word = isFree ? likeliestWords(free) : findColumn(options.column, columns);
  if (!word) return { plan: cutting };
  const rest = free.filter((column) => column !== word && mostly(column.cells, (cell) => /\p{L}/u.test(cell)));
  const group =
    options.groupColumn === undefined
      ? likeliestGroups(
          free.filter((column) => column !== word),
          word,
        )
      : askedGroup;
  const lists = share(word.cells, isList) >= MOST || undefined;
  const others = rest.filter((column) => column !== group);
  const clue = options.clueColumn === undefined ? likeliestClues(lists ? [] : others, word) : askedClue;
  const plan: Plan = {
    ...cutting,
    word: word.index || undefined,
    clue: clue?.index,
    group: options.groupColumn === "none" ? "none" : (group?.index ?? cutting.group),
    lists,
    stops: endsInStops(word.cells),
  };
  const notices = isFree ? doubtsAbout(word, rest, { clue, group }) : [];
  const mayHaveHeader =
    !isFree && !cutting.header && cutting.layout === "table" && filled(rows[0]!).every(startsCapital);
  if (mayHaveHeader)
    notices.push({ text: "the first row was read as words; if it is a header, name the column by its heading" });
  return { plan, notices };
}

/** Whether rows without a header are only a list, cut into lines. Two even columns are more likely pairs. */
export function isWrappedList(rows: readonly Row[], isSpaced: boolean): boolean {
  const cells = rows.flatMap(filled);
  if (rows.length === 1) return !cells.some(isNumber) || cells.length > 3;
  const isWide = rows.some((row) => filled(row).length > 2);
  const isRagged = new Set(rows.map((row) => row.cells.length)).size > 1;
  const columns = columnsOf({ layout: "table" }, rows).filter((column) => column.cells.length > 0);
  const words = share(cells, (cell) => isWord(tidied(cell.replace(/\.$/, "")).words[0]!));
  // A typed list may have many phrases, but they do not keep to a column.
  const isTyped =
    isSpaced && isWide && words > MOST && columns.slice(0, 3).every((column) => column.cells.some(isWord));
  const hasGroups =
    !isSpaced &&
    rows.length > 2 &&
    columns.some((column) => column.cells.length === rows.length && repeats(column.cells));
  return (isWide || isRagged) && (words > NEARLY_ALL || isTyped) && !repeats(cells) && !hasGroups;
}

/** "Pets,cat,dog": a name, and then its words. */
export function startsWithGroups(rows: readonly Row[]): boolean {
  const isGroup = ({ cells: [name = "", ...words] }: Row) =>
    startsCapital(name) && words.filter(Boolean).every(startsLowerCase);
  return (
    rows.length > 1 &&
    rows.every(isGroup) &&
    isWrappedList(rows, false) &&
    mostly(rows, (row) => filled(row).length > 2)
  );
}

function findColumn(id: string, columns: readonly Column[]): Column {
  const found =
    columns.find(({ heading }) => heading && plainHeading(heading) === plainHeading(id)) ?? columns[Number(id) - 1];
  if (found) return found;
  const names = columns
    .slice(0, COLUMNS_LISTED)
    .map((each) => columnName({ ...each, heading: each.heading || (each.cells[0] ?? "") }));
  throw new HangmanError(
    "unclear-column",
    `there is no column ${quoted(id)}; the file has ${names.join(", ") || "none"}`,
  );
}

/** Words or phrases, and not numbers, codes, addresses, or characters too many for a keyboard. */
function couldBePlayed({ cells }: Column): boolean {
  return mostly(cells, (cell) => /\p{L}/u.test(cell) && !/[\d\p{sc=Han}ˈ@]|\.\p{L}{3}|^\//u.test(cell));
}

function wordiness({ cells }: Column): number {
  return mean(cells, (cell) => tokens(cell).length);
}

function holdsEntries(column: Column): boolean {
  return couldBePlayed(column) && wordiness(column) <= LONGEST_ENTRY && !namesOtherData(column.heading);
}

/** "Animals,Fruit,Colours", each above its words. Two even columns are pairs, unless their names are such as groups have. */
function areGroups(all: readonly Column[]): boolean {
  const columns = all.filter(({ cells }) => !cells.every(isNumber));
  const headings = columns.map(({ heading }) => heading);
  if (
    columns.length < 2 ||
    headings.some((heading) => namesWords(heading) || namesAnswers(heading) || namesLanguage(heading))
  )
    return false;
  if (headings.filter(mentionsWords).length === 1) return false;
  if (!columns.every((column) => holdsEntries(column) && !column.hasGaps && !repeats(column.cells))) return false;
  const isUneven = new Set(columns.map(({ cells }) => cells.length)).size > 1;
  return isUneven || columns.length > 2 || headings.some((heading) => /[^su]s$|\d$/i.test(heading));
}

function likeliestWords(columns: readonly Column[]): Column | undefined {
  const headed = [namesWords, mentionsWords, namesAnswers].flatMap((test) =>
    columns.filter(({ heading }) => test(heading)),
  );
  if (headed[0]) return headed[0];
  const unnamed = columns.filter(({ heading }) => !namesOtherData(heading));
  const lists = unnamed.find(
    ({ cells, index }) =>
      share(cells, isList) >= MOST &&
      areLabelsOf(
        columns.find((each) => each.index === index - 1),
        cells,
      ),
  );
  if (lists) return lists;
  const playable = unnamed.filter(couldBePlayed);
  const distinct = playable.filter((column) => !looksLikeGroups(column));
  const [first, ...later] =
    distinct.length > 0 ? distinct : playable.toSorted((a, b) => new Set(b.cells).size - new Set(a.cells).size);
  if (!first) return unnamed.find(({ cells }) => !cells.every(isNumber)) ?? columns[0];
  // Words come before their clues, unless the first column is plainly the wordier.
  const isClue = wordiness(first) > LONGEST_ENTRY && !namesLanguage(first.heading);
  return (isClue && later.find((column) => 2 * wordiness(column) <= wordiness(first))) || first;
}

/** "Week 1: cat, dog" lists words under a label, and "big: large, huge" defines the first. */
function areLabelsOf(labels: Column | undefined, lists: readonly string[]): boolean {
  if (!labels) return false;
  const { cells, heading } = labels;
  if (namesGroups(heading) || mostly(cells, (cell) => /\d/.test(cell) || mentionsList(cell))) return true;
  const areLong = mean(lists, (list) => listed(list).length) > 2;
  const areCapitalised = cells.every((cell) => /^\p{Lu}.*\p{Ll}/u.test(cell));
  if (areCapitalised && mostly(lists, startsLowerCase) && !mostly(cells, isWord)) return true;
  return areLong && (areCapitalised || cells.some((cell) => /[^su]s$/i.test(cell)));
}

function looksLikeGroups({ index, cells, hasGaps }: Column): boolean {
  // A merged cell is exported as its value, followed by empty ones.
  return repeats(cells) || (index === 0 && hasGaps && cells.length <= MOST_COLUMNS && cells.every(startsCapital));
}

function likeliestGroups(columns: readonly Column[], word: Column): Column | undefined {
  const headed = [namesGroups, namesLevels].flatMap((test) => columns.filter(({ heading }) => test(heading)));
  const labelsLists = (column: Column) =>
    column.index === word.index - 1 && share(word.cells, isList) >= MOST && new Set(column.cells).size > 1;
  const unnamed = columns.filter(
    ({ heading, cells }) =>
      !namesOtherData(heading) &&
      !namesLanguage(heading) &&
      !cells.some((cell) => isNumber(cell) || /^(?:true|false)$/i.test(cell)),
  );
  return (
    headed[0] ??
    unnamed.find((column) => labelsLists(column) || (looksLikeGroups(column) && wordiness(column) <= LONGEST_ENTRY))
  );
}

function likeliestClues(columns: readonly Column[], word: Column): Column | undefined {
  const unnamed = columns.filter(
    ({ heading, cells }) =>
      !namesOtherData(heading) &&
      !mentionsWords(heading) &&
      !repeats(cells) &&
      !mostly(cells, (cell) => /^\S*[\d/]\S*$/.test(cell)),
  );
  return (
    columns.find(({ heading }) => namesClues(heading)) ?? unnamed.find(({ index }) => index > word.index) ?? unnamed[0]
  );
}

/** Other columns that could have been the words. */
function doubtsAbout(
  word: Column,
  rest: readonly Column[],
  roles: Record<"clue" | "group", Column | undefined>,
): Notice[] {
  const isNamed = namesWords(word.heading);
  const isRival = (column: Column) =>
    column === roles.group
      ? !isNamed && !looksLikeGroups(column) && mostly(column.cells, isWord) && !namesOtherData(column.heading)
      : (holdsEntries(column) || mostly(column.cells, isList)) && !(isNamed && column === roles.clue);
  const rivals = rest.filter(isRival);
  const [rival] = rivals;
  if (!rival) return [];
  const role =
    rival === roles.clue ? "gives their clues" : rival === roles.group ? "names their groups" : "was left out";
  const size = counted(rival.cells.length, "entry", "entries");
  const more = rivals.length > 1 ? `, and ${counted(rivals.length - 1, "more column")} of words went unplayed` : "";
  const text = `the words were taken from ${columnName(word)}; ${columnName(rival)}, with ${rival.cells.length < 999 ? size : "many entries"}, ${role}${more}`;
  return [
    notice(text, rival === roles.clue ? "turn this round" : "play it instead", { column: String(rival.index + 1) }),
  ];
}
