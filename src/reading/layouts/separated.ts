import { findDelimiter } from "../detect/delimiter.ts";
import { MOST } from "../detect/evidence.ts";
import { listed } from "../extract/cells.ts";
import { eachItem, withoutComment } from "../extract/lines.ts";
import { notice } from "../notice.ts";
import type { Layout } from "./layout.ts";

export const separated: Layout = {
  description: "words separated by commas or the like",
  offer({ texts, frame }) {
    const { evidence } = findDelimiter(texts);
    return {
      // The table, which comes first, has told of any close call.
      evidence: evidence > MOST ? evidence : 0,
      draft() {
        const isGrid = texts.length > 1 && new Set(texts.map((text) => listed(text).length)).size === 1;
        return {
          plan: { layout: "separated", ...frame },
          notices: isGrid ? [notice("every column was read as words", "read the first alone", { column: "1" })] : [],
        };
      },
    };
  },
  cut(text, plan, leaveOut, visit) {
    eachItem(text, plan, leaveOut, ({ text, line, heading }) => {
      for (const word of listed(withoutComment(text))) visit({ cells: [word], line, heading });
    });
  },
};
