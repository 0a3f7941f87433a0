import { isWord } from "../../words/letters.ts";
import { chooseColumns, columnsBy } from "../detect/columns.ts";
import {
  endsInStops,
  isSentence,
  LONGEST_PHRASE,
  MOST,
  SMALL_WORDS,
  share,
  startsCapital,
  tokens,
} from "../detect/evidence.ts";
import { hasHeading } from "../detect/header.ts";
import { rowsOf, type Sample } from "../detect/sample.ts";
import { isLinkingWord } from "../detect/vocabulary.ts";
import { unwrapped } from "../extract/cells.ts";
import { eachItem, withoutComment } from "../extract/lines.ts";
import { notice } from "../notice.ts";
import type { Layout } from "./layout.ts";

export const spaced: Layout = {
  offer: (sample) => ({
    evidence: evidenceOf(sample),
    draft() {
      const { texts, frame, options } = sample;
      const plan = { layout: "spaced", ...frame, word: "all", stops: endsInStops(texts) } as const;
      if (options.column !== undefined) {
        const rows = rowsOf(spaced, sample.head, plan);
        const headed = { ...plan, header: hasHeading(rows[0]?.cells ?? [], options.column) || undefined };
        return chooseColumns(headed, columnsBy(headed, rows), { clueColumn: "none", groupColumn: "none", ...options });
      }
      const mayBePhrases = texts.length > 1 && texts.some((each) => tokens(each).length <= LONGEST_PHRASE);
      const asPhrases = notice({ code: "split-at-spaces" }, "lines-as-phrases", { layout: "lines", phrases: true });
      return { plan, notices: mayBePhrases ? [asPhrases] : [] };
    },
  }),
  cut(text, plan, leaveOut, visit) {
    eachItem(text, plan, leaveOut, ({ text, line, heading }) =>
      visit({ cells: tokens(withoutComment(text)).map(unwrapped), line, heading }),
    );
  },
};

/** Words between spaces, or a phrase on each line? */
function evidenceOf({ texts, frame, options }: Sample): number {
  // A remark in brackets is a clue, however many words it has.
  const rows = texts.map((text) => tokens(text.replace(/\([^()]*\)$/, "")));
  const isSingle = (row: readonly string[]) => row.length === 1;
  // Wrapped text may end on a line of one word. Other such lines mean that the rest are phrases.
  if (frame.marked || rows.every(isSingle) || share(rows.slice(0, -1), isSingle) >= MOST) return 0;
  if (options.column !== undefined) return 1;
  // A list of one phrase is rare, so it must be plainly one.
  const [first = []] = rows;
  if (rows.length === 1)
    return first.length <= LONGEST_PHRASE && startsCapital(first[0]!) && hasSmallWords(first) ? MOST : 1;

  const isGrid = rows.slice(0, -1).every((row) => row.length === first.length) && rows.at(-1)!.length <= first.length;
  const isListed = (row: readonly string[], i: number) => {
    if (/\S\s{2,}\S/.test(texts[i]!)) return true;
    if (row.length > LONGEST_PHRASE) return !isSentence(texts[i]!) && !(startsCapital(row[0]!) && hasSmallWords(row));
    const isCapitalised = /^(?:\d+ )?\p{Lu}\p{Ll}/u.test(texts[i]!) && !(isGrid && row.every(startsCapital));
    return row.length > 2 && !options.phrases && !isCapitalised && !hasSmallWords(row);
  };
  const listed = rows.filter(isListed).flat().length / rows.flat().length;
  // Short lines such as "ice cream" are more often phrases than not, but nothing shows it.
  const isOpen =
    rows.every((row) => row.every(isWord) && !row.some(isLinkingWord)) && !rows.slice(0, -1).some(isSingle);
  return Math.max(listed, isOpen ? MOST : 0);
}

function hasSmallWords(row: readonly string[]): boolean {
  return share(row, isLinkingWord) >= SMALL_WORDS;
}
