import { draftTree } from "../detect/tree.ts";
import { Literals } from "../extract/literals.ts";
import { cutTree } from "../extract/tree.ts";
import { readingRefusal } from "../refusals.ts";
import type { Layout } from "./layout.ts";

/** "[Fruit]" and "[1] fig" are typed lines. */
const START = /^(?:[[{]\s*(?:["'{[\]}]|\/\/|$)|\{\s*\w+\s*:|\[\s*(?:[-\d.]+|null|true|false)\s*(?:,|\]$))/;

export const json: Layout = {
  isNested: true,
  offer: (sample) => ({
    evidence: Number(START.test(sample.lines[0]?.text.trim() ?? "")),
    draft: () => draftTree("json", parse(sample.text), sample.options),
  }),
  cut: (text, plan, leaveOut, visit) => cutTree(parse(text), plan, leaveOut, visit),
};

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // What people call JSON has comments, last commas, single quotes, a code fence, or a value on each line.
    const values = new Literals(text.replace(/^```.*/gm, "")).readAll();
    if (values) return values.length === 1 ? values[0] : values;
    throw readingRefusal("broken-json", { cause: error instanceof Error ? error.message : "" });
  }
}
