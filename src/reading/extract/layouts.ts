// How each layout cuts a text into rows of cells.
import { type LayoutName, named } from "../plan.ts";
import { listed, tokens, unwrapped } from "./cells.ts";
import { cutDelimited } from "./delimited.ts";
import { type Cut, eachItem, eachLine, type Item, withoutComment } from "./lines.ts";
import { declaredLists, parseJson } from "./source.ts";
import { cutTree } from "./tree.ts";

/** What may stand between a glossary's word and its clue. */
export const SEPARATORS = {
  space: /\s/,
  /** A colon, a dash or an arrow, perhaps after a remark in brackets; else a bracket or a part of speech. */
  mark: /(?: \([^()]*\))? ?(?:[-–]\s|[:：]|=>?|[—→]|->)|\s-|\s(?=[([]|(?:n|v|adj|adv)\.\s)| are(?<=words[^,:]{0,20} are):?\s/,
  count: /\s(?=\(?\d)/,
  gap: /\s{2}/,
  capitals: /(?<=\p{Lu})\s(?=\S*\p{Ll}|\p{Lu} \p{Ll})/u,
  script: /(?<=\p{sc=Latn})\s*(?=[^\P{L}\p{sc=Latn}\p{Lm}])|(?<=[^\P{L}\p{sc=Latn}\p{Lm}])\s*(?=\p{sc=Latn})/u,
};

/** One line of a list among others may have a label: "Harder: rhythm, sphinx". */
const LABEL = /^([^,;:]+): /;

/** A layout in which each typed line is one row. */
function byLine(cellsOf: (text: string) => string[]): Cut {
  return (text, plan, leaveOut, visit) =>
    eachItem(text, plan, leaveOut, ({ text, line, heading }) =>
      visit({ cells: cellsOf(withoutComment(text, line, leaveOut)), line, heading }),
    );
}

export const CUTS: Readonly<Record<LayoutName, Cut>> = {
  lines: byLine((text) => [unwrapped(text)]),
  plain: byLine((text) => [unwrapped(text)]),
  spaced: byLine((text) => tokens(text).map(unwrapped)),
  table: cutDelimited,
  json: (text, plan, leaveOut, visit) => cutTree(parseJson(text), plan, leaveOut, visit),
  code: (text, plan, leaveOut, visit) => cutTree(declaredLists(text, plan.calls), plan, leaveOut, visit),

  separated(text, plan, leaveOut, visit) {
    eachItem(text, plan, leaveOut, ({ text, line, heading }) => {
      const [labelled = "", label] = LABEL.exec(text) ?? [];
      const words = listed(withoutComment(text.slice(labelled.length), line, leaveOut));
      for (const word of words) visit({ cells: [word], line, heading: label?.trim() ?? heading });
    });
  },

  glossary(text, plan, leaveOut, visit) {
    const separator = named(SEPARATORS, plan.delimiter, "delimiter");
    eachItem(text, plan, leaveOut, ({ text, line, heading }) => {
      const [first, rest, between] = cutInTwo(withoutComment(text, line, leaveOut), separator);
      if (between?.includes("(")) leaveOut("remark", between.replace(/[^)]*$/, "").trim(), line);
      const second = unwrapped(rest ?? "").replace(/^\(([^()]*)\)$/, "$1");
      // Where the words come second, a line without a label goes on from the one above.
      visit({ cells: rest === undefined && plan.word === 1 ? ["", first] : [unwrapped(first), second], line, heading });
    });
  },

  cards(text, plan, leaveOut, visit) {
    let word: Item | undefined;
    const finish = ({ text, line, heading }: Item, clue: string) =>
      visit({ cells: [unwrapped(text.trim().replace(/:$/, "")), clue.trim()], line, heading });
    eachItem(text, plan, leaveOut, (item) => {
      if (word) finish(word, item.text);
      word = word ? undefined : item;
    });
    if (word) finish(word, "");
  },

  hunspell(text, { from = 1 }, leaveOut, visit) {
    eachLine(text, ({ text, number, isComment }) => {
      if (number < from) return;
      // An indented line is a comment. A stem ends at its flags, or at a field such as " po:noun".
      if (isComment || /^\s/.test(text)) leaveOut("comment", text.trim(), number);
      else visit({ cells: [text.slice(0, /[/\t]| [a-z]{2}:/.exec(text)?.index)], line: number });
    });
  },
};

export function cutInTwo(text: string, separator: RegExp): [first: string, rest?: string, between?: string] {
  const found = separator.exec(text);
  if (!found) return [text];
  return [text.slice(0, found.index).trim(), text.slice(found.index + found[0].length).trim(), found[0]];
}
