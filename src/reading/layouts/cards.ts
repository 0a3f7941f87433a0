import { isWord } from "../../words/letters.ts";
import { NEARLY_ALL, share, tokens } from "../detect/evidence.ts";
import { unwrapped } from "../extract/cells.ts";
import { eachItem, hasMarker, type Item, type Line, withoutMarker } from "../extract/lines.ts";
import type { Layout } from "./layout.ts";

export const cards: Layout = {
  description: "a word, and its clue on the next line",
  offer({ body, frame }) {
    const pairs = body.flatMap((line, i) => (i % 2 === 0 ? [{ word: line, clue: body[i + 1] }] : []));
    // One line out of step would make words of all the clues below it.
    const isInStep = pairs.length > 1 && share(pairs, ({ word, clue }) => isCard(word, clue)) > NEARLY_ALL;
    return {
      evidence: Number(isInStep),
      draft: () => ({ plan: { layout: "cards", ...frame, marked: frame.marked && "some", clue: 1 } }),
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

function isCard(word: Line, clue: Line | undefined): boolean {
  if (!clue || clue.isAfterGap) return false;
  const headword = unwrapped(withoutMarker(word.text).replace(/:$/, ""));
  const indent = (line: Line) => line.text.search(/\S/);
  const isBelow = indent(clue) > indent(word) || (hasMarker(word.text) && !hasMarker(clue.text));
  const length = tokens(withoutMarker(clue.text)).length;
  if (isBelow) return length >= tokens(headword).length && !/[,:]/.test(headword);
  return isWord(headword) && !hasMarker(clue.text) && length > (word.isAfterGap ? 1 : 2);
}
