import { isWord } from "../../words/letters.ts";
import { isSentence, LONGEST_ENTRY, NEARLY_ALL, share, startsLowerCase, tokens } from "../detect/evidence.ts";
import { unwrapped } from "../extract/cells.ts";
import { eachItem, hasMarker, type Item, type TextLine, withoutMarker } from "../extract/lines.ts";
import { notice } from "../notice.ts";
import type { Layout } from "./layout.ts";

export const cards: Layout = {
  offer({ body, frame }) {
    const pairs = body.flatMap((line, i) => (i % 2 === 0 ? [{ word: line, clue: body[i + 1] }] : []));
    // One line out of step would make words of all the clues below it.
    const isInStep =
      pairs.length > 1 && share(pairs, ({ word, clue }) => isCard(word, clue, frame.marked !== undefined)) > NEARLY_ALL;
    return {
      evidence: Number(isInStep),
      draft: () => ({
        plan: { layout: "cards", ...frame, marked: frame.marked && "some", clue: 1 },
        notices: [notice({ code: "clue-lines" }, "every-line", { layout: "lines" })],
      }),
    };
  },
  cut(text, plan, leaveOut, visit) {
    let word: Item | undefined;
    const finish = (clue: string) => {
      if (word) visit({ ...word, cells: [unwrapped(word.text.trim().replace(/:$/, "")), clue.trim()] });
      word = undefined;
    };
    eachItem(text, plan, leaveOut, (item) => {
      if (word) finish(item.text);
      else word = item;
    });
    finish("");
  },
};

function isCard(word: TextLine, clue: TextLine | undefined, isMarked: boolean): boolean {
  if (!clue || clue.isAfterGap) return false;
  const headword = unwrapped(withoutMarker(word.text).replace(/:$/, ""));
  const length = tokens(withoutMarker(clue.text)).length;
  const indent = (line: TextLine) => line.text.search(/\S/);
  const isSetBelow = indent(clue) > indent(word) || (isMarked && hasMarker(word.text) && !hasMarker(clue.text));
  if (isSetBelow) return length >= tokens(headword).length && !/[,:]/.test(headword);
  // Words and phrases may take turns by chance.
  const readsAsClue = length > LONGEST_ENTRY && (startsLowerCase(clue.text) || isSentence(clue.text));
  return isWord(headword) && (readsAsClue || (word.isAfterGap && length > 1));
}
