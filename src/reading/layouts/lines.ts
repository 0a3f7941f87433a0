import { isWord } from "../../words/letters.ts";
import { endsInStops, startsLowerCase } from "../detect/evidence.ts";
import type { Sample } from "../detect/sample.ts";
import { unwrapped } from "../extract/cells.ts";
import { eachItem, withoutComment } from "../extract/lines.ts";
import { type Notice, notice } from "../notice.ts";
import type { Layout } from "./layout.ts";

export const lines: Layout = {
  offer: (sample) => ({
    evidence: 1,
    draft: () => ({
      plan: { layout: "lines", ...sample.frame, stops: endsInStops(sample.texts) },
      notices: doubtAboutTitle(sample),
    }),
  }),
  cut(text, plan, leaveOut, visit) {
    eachItem(text, plan, leaveOut, ({ text, line, heading }) =>
      visit({ cells: [unwrapped(withoutComment(text))], line, heading }),
    );
  },
};

/** The way out when the reader sees titles, headings or marks that are none. It fits anything, but comes last. */
export const plain: Layout = {
  offer: () => ({ evidence: 1, draft: () => ({ plan: { layout: "plain", literal: true } }) }),
  cut: lines.cut,
};

/** A title of one word looks like any other word, so it is played. */
function doubtAboutTitle({ frame, texts: [first = "", ...rest] }: Sample): Notice[] {
  const standsOut = isWord(first) && /^\p{Lu}\p{Ll}/u.test(first) && rest.length > 1 && rest.every(startsLowerCase);
  if (!standsOut || frame.from || frame.marked || frame.headings) return [];
  return [notice({ code: "doubtful-title", values: { example: first } }, "without-title", { column: first })];
}
