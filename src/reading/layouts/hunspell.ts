import { eachLine } from "../extract/lines.ts";
import type { Layout } from "./layout.ts";

const COUNT_LINE = /^\d+\s*(?:$|#)/;
const COUNT_AND_REMARK = /^\d+\s/;
const FLAGGED = /^[^\s/]+\/\S/;

export const hunspell: Layout = {
  offer({ lines: [first, ...rest], options: { name = "" } }) {
    const signs = [/\.dic$/i.test(name), rest.some(({ text }) => FLAGGED.test(text))];
    const count = first?.text ?? "";
    const fits = COUNT_LINE.test(count) ? signs.includes(true) : COUNT_AND_REMARK.test(count) && !signs.includes(false);
    return {
      evidence: Number(fits),
      draft: () => ({
        plan: { layout: "hunspell", from: fits ? first!.number + 1 : undefined, literal: true },
        notices: [{ code: "stems-only" }],
      }),
    };
  },
  cut(text, { from = 1 }, _, visit) {
    eachLine(text, ({ text, number, isComment }) => {
      // An indented line is a comment. A stem ends at its flags, or at a field such as " po:noun".
      if (number < from || isComment || /^\s/.test(text)) return;
      visit({ cells: text.split(/[/\t]| [a-z]{2}:/, 1), line: number });
    });
  },
};
