import { chooseColumns, columnsBy } from "../detect/columns.ts";
import { MOST, share, tokens } from "../detect/evidence.ts";
import { findHeaderLine } from "../detect/header.ts";
import { rowsOf } from "../detect/sample.ts";
import { unwrapped } from "../extract/cells.ts";
import { eachItem, withoutComment } from "../extract/lines.ts";
import { named } from "../plan.ts";
import type { Layout } from "./layout.ts";

const SEPARATORS = {
  /** A colon, a dash or an arrow, perhaps after a remark in brackets; else a bracket or a part of speech. */
  mark: /(?: \([^()]*\))? ?(?:[-–]\s|[:：]|=>?|[—→]|->)|\s-|\s(?=[([]|(?:n|v|adj|adv)\.\s)| are(?<=words[^,:]{0,20} are):?\s/,
  count: /\s(?=\(?\d)/,
  gap: /\s{2}/,
  capitals: /(?<=\p{Lu})\s(?=\S*\p{Ll}|\p{Lu} \p{Ll})/u,
  script: /(?<=\p{sc=Latn})\s*(?=[^\P{L}\p{sc=Latn}\p{Lm}])|(?<=[^\P{L}\p{sc=Latn}\p{Lm}])\s*(?=\p{sc=Latn})/u,
  space: /\s/,
};

/** For each separator, whether a line that it cuts in two looks like a word and what is said of it. */
const SIGNS: Record<keyof typeof SEPARATORS, (word: string, rest: string) => boolean> = {
  mark: () => true,
  count: (word, rest) => /^\(?\d[\d.,]*\)?$/.test(rest) && tokens(word).length <= 3,
  gap: (_, rest) => /^\S+ \S/.test(rest),
  capitals: (word) => /^\p{Lu}{2,}[^\p{Ll}]*$/u.test(word),
  script: () => true,
  space: (_, rest) => /^(?:an?|the|to) \S+ \S/.test(rest),
};

export const glossary: Layout = {
  offer(sample) {
    const { texts, frame, options } = sample;
    const shares = Object.entries(SIGNS).map(([delimiter, isSign]) => {
      const fits = (text: string) => {
        const [word, rest] = cutInTwo(text, named(SEPARATORS, delimiter, "delimiter"));
        // After a table's delimiter, a colon or a dash is only a cell's punctuation.
        return rest !== undefined && !/[,;\t|]/.test(word) && isSign(word, rest);
      };
      // One line is too little to tell these from words between spaces.
      const isTooShort = texts.length === 1 && delimiter !== "mark" && delimiter !== "count";
      // "fig a soft fruit" is too like "break the ice slowly" to be more than a close call.
      return { delimiter, evidence: isTooShort ? 0 : share(texts, fits) * (delimiter === "space" ? MOST : 1) };
    });
    const { delimiter, evidence } = shares.find((each) => each.evidence > MOST) ?? shares.reduce(stronger);
    return {
      evidence: findHeaderLine(sample.body, options) ? 0 : evidence,
      draft() {
        const plan = { layout: "glossary", ...frame, delimiter: evidence > 0 ? delimiter : "space" };
        // A glossary has no headings by which to name a column.
        const column = /^(?:\d+|all)$/.test(options.column ?? "") ? options.column : undefined;
        return chooseColumns(plan, columnsBy(plan, rowsOf(glossary, sample.head, plan)), { ...options, column });
      },
    };
  },
  cut(text, plan, leaveOut, visit) {
    const separator = named(SEPARATORS, plan.delimiter, "delimiter");
    eachItem(text, plan, leaveOut, ({ text, line, heading }) => {
      const [first, rest] = cutInTwo(withoutComment(text), separator);
      const second = unwrapped(rest ?? "").replace(/^\(([^()]*)\)$/, "$1");
      // Where the words come second, a line without a label goes on from the one above.
      visit({ cells: rest === undefined && plan.word === 1 ? ["", first] : [unwrapped(first), second], line, heading });
    });
  },
};

function cutInTwo(text: string, separator: RegExp): [string, string?] {
  const found = separator.exec(text);
  return found ? [text.slice(0, found.index).trim(), text.slice(found.index + found[0].length).trim()] : [text];
}

function stronger<Each extends { evidence: number }>(one: Each, other: Each): Each {
  return other.evidence > one.evidence ? other : one;
}
