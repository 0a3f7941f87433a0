// The ways to give roles to a table's columns. Once the words have a column, the other roles follow from it.
import { isWord } from "../../words/letters.ts";
import { tokens } from "../extract/cells.ts";
import type { Row } from "../extract/lines.ts";
import type { ReadOptions } from "../notice.ts";
import type { Plan } from "../plan.ts";
import { readingRefusal } from "../refusals.ts";
import { isList, mean, mostly, nearlyAll, repeats, startsCapital } from "./signs.ts";
import { hasHeading, headingRole, isLinkingWord, isSingular, namesGroup, namesWords } from "./vocabulary.ts";

export type Column = ReturnType<typeof columnsOf>[number];

export const MOST_COLUMNS = 64;
const COLUMNS_TRIED = 8;

export const filled = ({ cells }: Row) => cells.filter(Boolean);
const holdsText = ({ role = "word", cells }: Column) =>
  ["word", "answer", "subject", "language"].includes(role) && mostly(cells, (cell) => /\p{L}/u.test(cell));
const isBrief = ({ cells }: Column) => mean(cells, (cell) => tokens(cell).length) <= 2.5;
const headed = (columns: readonly Column[], role: Column["role"]) => columns.find((column) => column.role === role);
/** Its cells are neither groups, nor codes such as "a1.mp3" and "/fɪɡ/". */
const isVaried = ({ cells }: Column) => !repeats(cells) && !mostly(cells, (cell) => /^\/|^\S*\d\S*$/.test(cell));
const isGrouped = (cell: string) => /^\d{1,3}(?:\.\d{3})*$/.test(cell);
/** Whether "1.200" is thousands. If all are fractions instead, they grow alike, so no word's chance changes. */
const hasPoints = (cells: string[]) => mean(cells, isGrouped) > 0.94 && cells.filter(isGrouped).join().includes(".");
export const holdsWords = (column: Column) => holdsText(column) && isBrief(column) && isVaried(column);

/** A column's `cells` are those that are filled. It `hasGaps` if an empty one comes before a filled one. */
export function columnsOf(body: readonly Row[], header: readonly string[] = []) {
  const width = Math.min(MOST_COLUMNS, Math.max(header.length, ...body.map(({ cells }) => cells.length)));
  return Array.from({ length: width }, (_, index) => {
    const all = body.map(({ cells }) => cells[index] ?? "");
    const [cells, heading = ""] = [all.filter(Boolean), header[index]];
    return { index, heading, role: headingRole(heading), cells, hasGaps: all.findLastIndex(Boolean) >= cells.length };
  });
}

/** A plan for each column that could hold the words, and for all of them at once. The options overrule each role. */
export function plansByColumn(cutting: Plan, all: readonly Column[], options: ReadOptions): Plan[] {
  const { header, delimiter } = cutting;
  const everyColumn = { ...cutting, word: "all", group: header ? "header" : cutting.group } as const;
  if (options.column === "all") return [everyColumn];
  // A stray cell or two make no column.
  const longest = Math.max(...all.map(({ cells }) => cells.length));
  const columns = all.filter(({ cells, heading }) => cells.length > (heading ? 0 : longest / 10));
  const asked = options.column && all.length > 1 ? findColumn(options.column, all) : undefined;
  const named = asked ?? columns.find(({ heading }) => namesWords(heading));
  const mentioned = columns.filter(({ role }) => role === "word" || role === "answer");
  const choices = named ? [named] : mentioned.length === 1 ? mentioned : columns.filter(holdsText);
  const plans = choices.slice(0, COLUMNS_TRIED).map((word) => withRoles(cutting, word, columns, all, options));
  if (!plans[1] || headed(columns, "language") || cutting.field || cutting.pairs) return plans[0] ? plans : [cutting];
  // Each column may list a group under its name, or each row start with the name of its group. Arrays only list words.
  if (header) return columns.every((each) => holdsWords(each) && !each.hasGaps) ? [...plans, everyColumn] : plans;
  if (!delimiter) return [...plans, everyColumn];
  const isNamed = nearlyAll(columns[0]!.cells, startsCapital) && !mostly(columns[1]!.cells, startsCapital);
  return columns[2] && isNamed && holdsWords(columns[0]!) ? [...plans, { ...everyColumn, group: 0 }] : plans;
}

function withRoles(cutting: Plan, word: Column, used: Column[], all: readonly Column[], options: ReadOptions): Plan {
  const choose = (id: string | undefined, likeliest: Column | undefined) =>
    id === undefined ? likeliest : id === "none" ? undefined : findColumn(id, all);
  const others = used.filter((each) => each !== word);
  const unnamed = others.filter((each) => each.role !== "word" && holdsText(each));
  const labels = unnamed.find(({ index, cells }) => index === word.index - 1 && cells.length > 1);
  const lists = listsIn(word, labels, all);
  const headedGroup = headed(others, "group") ?? headed(others, "level");
  const group = choose(options.groupColumn, headedGroup ?? (lists && labels) ?? unnamed.find(holdsGroups));
  // Several words seldom share a clue, so it takes a heading to say that they do.
  const texts = unnamed.filter((each) => !lists && each !== group && isVaried(each));
  const next = texts.find(({ index }) => index > word.index) ?? texts[0];
  const weights = headed(others, "weight");
  return {
    ...cutting,
    word: word.index || undefined,
    clue: choose(options.clueColumn, headed(others, "clue") ?? next ?? headed(others, "sentence"))?.index,
    group: options.groupColumn === "none" ? "none" : (group?.index ?? cutting.group),
    weight: weights?.index,
    points: (weights && hasPoints(weights.cells)) || undefined,
    lists,
    stops: mostly(word.cells, (cell) => cell.endsWith(".")) || undefined,
  };
}

/** It repeats itself; or it is the first, and gives each name once, as merged cells do. */
function holdsGroups(column: Column): boolean {
  const { index, cells, hasGaps, role } = column;
  const isMerged = index === 0 && hasGaps && cells.every(startsCapital);
  const isFlag = ["true", "false"].includes(cells[0]!.toLowerCase());
  return role !== "language" && !isFlag && new Set(cells).size > 1 && (repeats(cells) || isMerged) && isBrief(column);
}

/** How a column lists its words. Under "Phrase", or under "Word" beside "Clue", a comma is part of the entry. */
function listsIn({ heading, role, cells }: Column, labels: Column | undefined, all: readonly Column[]): Plan["lists"] {
  if (role === "answer" || (isSingular(heading) && headed(all, "clue"))) return undefined;
  if (mean(cells, isList) >= 0.5) return "commas";
  const isRun = (words: string[]) => words.length > 2 && words.every((word) => isWord(word) && !isLinkingWord(word));
  const areNamed = mean(labels?.cells ?? [], (label) => startsCapital(label) && namesGroup(label)) > 0.3;
  return areNamed && !heading && all.length === 2 && nearlyAll(cells.map(tokens), isRun) ? "spaces" : undefined;
}

function findColumn(id: string, columns: readonly Column[]): Column {
  const found = columns.find(({ heading }) => hasHeading([heading], id)) ?? columns[Number(id) - 1];
  if (found) return found;
  const names = columns.map(({ index, heading, cells }) => ({ index, heading: heading || (cells[0] ?? "") }));
  throw readingRefusal("no-such-column", { column: id, columns: names.slice(0, COLUMNS_TRIED) });
}
