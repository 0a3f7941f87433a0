import { isWord } from "../../words/letters.ts";
import type { Row } from "../extract/lines.ts";
import type { Draft } from "../layouts/layout.ts";
import { type Notice, notice, type ReadOptions } from "../notice.ts";
import type { Plan } from "../plan.ts";
import { type Column, columnsOf, findColumn, holdsEntries, holdsGroups, holdsLists } from "./column.ts";
import { endsInStops, mostly } from "./evidence.ts";
import { headedClues, likeliestClues, likeliestGroups, likeliestWords, listsAfterLabels, listsIn } from "./roles.ts";
import { isPlural, namesOtherData, namesWords } from "./vocabulary.ts";

interface Roles {
  readonly word: Column;
  readonly clue: Column | undefined;
  readonly group: Column | undefined;
}

const CUT_AT_COMMAS: Notice = { code: "split-at-commas" };

export function columnsBy({ header }: Plan, rows: readonly Row[]): Column[] {
  return header ? columnsOf(rows.slice(1), rows[0]?.cells) : columnsOf(rows);
}

/** The options overrule each role. */
export function chooseColumns(cutting: Plan, columns: readonly Column[], options: ReadOptions): Draft {
  const { column, clueColumn, groupColumn } = options;
  const asked = (id: string | undefined) => (id === undefined || id === "none" ? undefined : findColumn(id, columns));
  const [askedClue, askedGroup] = [asked(clueColumn), asked(groupColumn)];
  const groupOr = (chosen: Column | undefined, otherwise: Plan["group"]) =>
    groupColumn === "none" ? "none" : (chosen?.index ?? otherwise);
  if (column === "all") {
    const group = groupOr(askedGroup, cutting.header ? "header" : cutting.group);
    return { plan: { ...cutting, word: "all", clue: askedClue?.index, group } };
  }

  const free = columns.filter((each) => each !== askedClue && each !== askedGroup && each.cells.length > 0);
  const isAsked = column !== undefined && columns.length > 1;
  const word = isAsked ? findColumn(column, columns) : likeliestWords(free);
  if (!word) return { plan: cutting };
  const others = free.filter((each) => each !== word);
  const lists = listsIn(word, columns);
  const group = groupColumn === undefined ? likeliestGroups(others, word) : askedGroup;
  const rest = others.filter((each) => each !== group);
  // Several words seldom share a clue, so it takes a heading to say that they do.
  const clue = clueColumn === undefined ? (lists ? headedClues(rest) : likeliestClues(rest, word)) : askedClue;
  const isCutUnasked = lists && cutting.header && !isPlural(word.heading) && !listsAfterLabels(word, columns);
  return {
    plan: {
      ...cutting,
      word: word.index || undefined,
      clue: clue?.index,
      group: groupOr(group, cutting.group),
      lists,
      stops: endsInStops(word.cells),
    },
    notices: [...(isAsked ? [] : doubts({ word, clue, group }, others)), ...(isCutUnasked ? [CUT_AT_COMMAS] : [])],
  };
}

/** Names the first other column that could have been the words. */
function doubts({ word, clue, group }: Roles, others: readonly Column[]): Notice[] {
  const isSure = namesWords(word.heading);
  const [rival, ...more] = others.filter((each) => {
    if (each === group)
      return !isSure && !holdsGroups(each) && !namesOtherData(each.heading) && mostly(each.cells, isWord);
    return (holdsEntries(each) || holdsLists(each)) && !endsInStops(each.cells) && !(isSure && each === clue);
  });
  if (!rival) return [];
  const role = rival === clue ? "clue" : rival === group ? "group" : "none";
  const nameOf = ({ index, heading }: Column) => ({ index, heading });
  const values = { words: nameOf(word), other: nameOf(rival), role, more: more.length } as const;
  return [
    notice({ code: "other-column", values }, rival === clue ? "swap-columns" : "other-column", {
      column: String(rival.index + 1),
    }),
  ];
}
