import { findDelimiter } from "../detect/delimiter.ts";
import { MOST } from "../detect/evidence.ts";
import { listed } from "../extract/cells.ts";
import { eachItem, withoutComment } from "../extract/lines.ts";
import { notice } from "../notice.ts";
import type { Layout } from "./layout.ts";

/** One line among others may have a label: "Harder: rhythm, sphinx". */
const LABEL = /^([^,;:]+): /;

export const separated: Layout = {
  offer({ texts, frame }) {
    const { evidence } = findDelimiter(texts);
    return {
      // The table, which comes first, has told of any close call.
      evidence: evidence > MOST ? evidence : 0,
      draft() {
        const widths = new Set(texts.map((text) => listed(text).length));
        const isGrid = texts.length > 1 && widths.size === 1 && !widths.has(1) && !frame.headings;
        return {
          plan: { layout: "separated", ...frame },
          notices: isGrid ? [notice({ code: "every-column" }, "read-first-column", { column: "1" })] : [],
        };
      },
    };
  },
  cut(text, plan, leaveOut, visit) {
    eachItem(text, plan, leaveOut, ({ text, line, heading }) => {
      const [labelled = "", label] = LABEL.exec(text) ?? [];
      const words = listed(withoutComment(text.slice(labelled.length)));
      for (const word of words) visit({ cells: [word], line, heading: label?.trim() ?? heading });
    });
  },
};
