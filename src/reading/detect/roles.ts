// Which column is likeliest to hold the words, which their groups and which their clues: by heading, then by content.
import { isWord } from "../../words/letters.ts";
import { listed } from "../extract/cells.ts";
import { type Column, couldBePlayed, holdsGroups, holdsLists, holdsText, wordiness } from "./column.ts";
import { isNumber, LONGEST_ENTRY, mean, mostly, repeats, startsLowerCase, tokens } from "./evidence.ts";
import {
  isLinkingWord,
  isPlural,
  mentionsList,
  mentionsWords,
  namesAnswers,
  namesClues,
  namesGroups,
  namesLanguage,
  namesLevels,
  namesOtherData,
  namesWords,
} from "./vocabulary.ts";

export function likeliestWords(columns: readonly Column[]): Column | undefined {
  const unnamed = columns.filter(({ heading }) => !namesOtherData(heading));
  const settled =
    headed(columns, [namesWords, mentionsWords, namesAnswers]) ??
    unnamed.find((each) => listsAfterLabels(each, columns));
  if (settled) return settled;

  const playable = unnamed.filter(couldBePlayed);
  const [first, ...later] = playable.filter((column) => !holdsGroups(column));
  if (!first)
    return (
      playable.toSorted((a, b) => new Set(b.cells).size - new Set(a.cells).size)[0] ??
      unnamed.find(holdsText) ??
      columns[0]
    );
  // Words come before their clues, unless the first column is plainly the wordier.
  const mayBeClues = wordiness(first) > LONGEST_ENTRY && !namesLanguage(first.heading);
  return (mayBeClues && later.find((column) => 2 * wordiness(column) <= wordiness(first))) || first;
}

export function likeliestGroups(others: readonly Column[], words: Column): Column | undefined {
  const isFigure = (cell: string) => isNumber(cell) || /^(?:true|false)$/i.test(cell);
  const unnamed = others.filter(
    ({ heading, cells }) => !namesOtherData(heading) && !namesLanguage(heading) && !cells.some(isFigure),
  );
  const labels = unnamed.find(({ index, cells }) => index === words.index - 1 && cells.length > 1);
  return (
    headed(others, [namesGroups, namesLevels]) ??
    (listsAfterLabels(words, others) ? labels : undefined) ??
    unnamed.find(
      (column) => holdsGroups(column) && new Set(column.cells).size > 1 && wordiness(column) <= LONGEST_ENTRY,
    )
  );
}

export function likeliestClues(others: readonly Column[], words: Column): Column | undefined {
  const isCode = (cell: string) => /^\S+$/.test(cell) && /[\d/]/.test(cell);
  const unnamed = others
    .filter(({ heading }) => !namesOtherData(heading) && !mentionsWords(heading))
    .filter((column) => holdsText(column) && !repeats(column.cells) && !mostly(column.cells, isCode));
  return headedClues(others) ?? unnamed.find(({ index }) => index > words.index) ?? unnamed[0];
}

/** How a column lists its words. Under "Phrase", or under "Word" beside "Clue", a comma is part of the entry. */
export function listsIn(words: Column, columns: readonly Column[]): "commas" | "spaces" | undefined {
  const { heading } = words;
  const isOneEntry = namesAnswers(heading) || (heading !== "" && !isPlural(heading) && headedClues(columns));
  if (isOneEntry) return undefined;
  return listsAfterLabels(words, columns) ?? (holdsLists(words) ? "commas" : undefined);
}

export function headedClues(columns: readonly Column[]): Column | undefined {
  return headed(columns, [namesClues]);
}

/** How a column lists its words, if it does so after labels. "Week 1: cat, dog" does, and "big: large, huge" defines. */
export function listsAfterLabels(column: Column, columns: readonly Column[]): "commas" | "spaces" | undefined {
  const labels = columns.find(({ index }) => index === column.index - 1);
  if (!labels) return undefined;
  const areNumbered =
    namesGroups(labels.heading) || mostly(labels.cells, (cell) => /\p{L} ?\d/u.test(cell) || mentionsList(cell));
  const areCapitalised = labels.cells.every((cell) => /^\p{Lu}.*\p{Ll}/u.test(cell));
  const somePlural = labels.cells.some(isPlural);
  if (!holdsLists(column)) {
    const isSpacedList = (words: string[]) =>
      words.length > 2 && words.every((word) => isWord(word) && !isLinkingWord(word));
    const areSpacedLists = !column.heading && column.cells.map(tokens).every(isSpacedList);
    return areSpacedLists && (areNumbered || (areCapitalised && somePlural)) ? "spaces" : undefined;
  }
  const areLong = mean(column.cells, (list) => listed(list).length) > 2;
  const standOut =
    areCapitalised && mostly(column.cells, startsLowerCase) && (somePlural || !mostly(labels.cells, isWord));
  return areNumbered || standOut || (areLong && (areCapitalised || somePlural)) ? "commas" : undefined;
}

/** The first column whose heading passes the earliest test. */
function headed(columns: readonly Column[], tests: readonly ((heading: string) => boolean)[]): Column | undefined {
  return tests.flatMap((test) => columns.filter(({ heading }) => test(heading)))[0];
}
