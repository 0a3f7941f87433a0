import { chooseColumns } from "../detect/columns.ts";
import { endsInStops, LONGEST_PHRASE, MOST, NEARLY_ALL, repeats, share, tokens } from "../detect/evidence.ts";
import { rowsOf, type Sample } from "../detect/sample.ts";
import { isLinkingWord } from "../detect/vocabulary.ts";
import { unwrapped } from "../extract/cells.ts";
import { eachItem, withoutComment } from "../extract/lines.ts";
import { notice } from "../notice.ts";
import type { Layout } from "./layout.ts";

export const spaced: Layout = {
  description: "words separated by spaces",
  offer: (sample) => ({
    evidence: evidenceOf(sample),
    draft() {
      const { texts, frame, options } = sample;
      const plan = { layout: "spaced", ...frame, word: "all", stops: endsInStops(texts) } as const;
      if (options.column !== undefined) {
        const rows = rowsOf(spaced, sample.head, plan);
        const header = rows[0]?.cells.includes(options.column) || undefined;
        return chooseColumns({ ...plan, header }, rows, { clueColumn: "none", groupColumn: "none", ...options });
      }
      const text = "most lines hold several words, so each was read by itself";
      const mayBePhrases = texts.length > 1 && texts.some((each) => tokens(each).length <= LONGEST_PHRASE);
      const asPhrases = notice(text, "play each line as a phrase", { layout: "lines", phrases: true });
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
  const rows = texts.map(tokens);
  // Wrapped text may end on a line of one word. Other such lines mean that the rest are phrases.
  const singles = share(rows.slice(0, -1), (row) => row.length === 1);
  if (frame.marked || singles >= MOST || rows.every((row) => row.length === 1)) return 0;
  if (options.column !== undefined) return 1;
  if (rows.length === 1) return readsAsPhrase(rows[0]!) && rows[0]!.some(isLinkingWord) ? MOST : 1;

  const isGrid = rows.slice(0, -1).every((row) => row.length === rows[0]!.length);
  const isTitleCase = (row: string[]) => row.every((token) => /^\p{Lu}\p{Ll}/u.test(token));
  const isList = (row: string[], text: string) => {
    if (/\S\s{2,}\S/.test(text)) return true;
    if (row.length <= 2 || readsAsPhrase(row) || (isTitleCase(row) && !isGrid)) return false;
    return row.length > LONGEST_PHRASE || !options.phrases;
  };
  const words = rows.flat();
  const listed = rows.filter((row, i) => isList(row, texts[i]!)).flat().length / words.length;
  // Pairs such as "ice cream" are more often phrases than not, but nothing shows it.
  const arePairs = share(rows, (row) => row.length === 2 && !readsAsPhrase(row)) > NEARLY_ALL && !repeats(words);
  return Math.max(listed, arePairs ? MOST : 0);
}

/** It has the small words, or the capital and the lower case, of a sentence. A long line of sight words is none. */
function readsAsPhrase(row: readonly string[]): boolean {
  const isSentenceCase = /^\p{Lu}/u.test(row[0]!) && row.slice(1).some((token) => /^\p{Ll}/u.test(token));
  if (row.length > LONGEST_PHRASE) return isSentenceCase && /[.!?]$/.test(row.at(-1)!) && row.some(isLinkingWord);
  return isSentenceCase || row.some(isLinkingWord);
}
