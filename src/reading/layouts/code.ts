import { draftTree } from "../detect/tree.ts";
import { Literals } from "../extract/literals.ts";
import { cutTree } from "../extract/tree.ts";
import { readingRefusal } from "../refusals.ts";
import type { Layout } from "./layout.ts";

/** A statement that names a value: any modifiers and type, the name, perhaps a type, and "=". */
const NAMING =
  /(?:^|[;{])[ \t]{0,40}(?:export default|return|(?:[\w$.,<>[\]*:]{1,60} ){0,6}\*?([p{L}\w$.]{1,60})(?:\[\d*\])?(?: ?:[^=\n]{0,80})? {0,40}=)/;
/** What may stand before a list: `new String[]`, `Arrays.asList`, `[]string`. A call such as `print` makes none. */
const MAKER =
  /\s*(?:(?:new [\w.]+(?:<[\w ,]*>)?(?:\[\d*\])*|\[\]string|vec!|(?:\w+\.)?(?:\w*[oO]f|asList|array|set|list|freeze|choice))\s*)?/;
const LIST_START = /[[{(]|(?:"[^"]*"|'[^']*'|"""[^"]*"""|'''[^']*'''|`[^`]*`)\s*\.split\(/;
const DECLARATION = `${NAMING.source}${MAKER.source}(?=${LIST_START.source})`;
/** `words += […]`, `words.add("fig")`. */
const ADDITION =
  /(?:^|[;{])[ \t]{0,40}([\w$.]{1,60}?)(?: ?\+= ?(?=\[)|\.(?:add|append|extend|push)(?=\(\s{0,40}["'[]))/;
const STATEMENT = `${DECLARATION}|${ADDITION.source}`;

export const code: Layout = {
  isNested: true,
  offer: ({ text, head, options }) => ({
    // The brackets of "cat = (animal)" hold no string.
    evidence: Number(holdsStrings(head)),
    draft: () => draftTree("code", declaredLists(text), options),
  }),
  cut: (text, plan, leaveOut, visit) => cutTree(declaredLists(text), plan, leaveOut, visit),
};

function holdsStrings(head: string): boolean {
  return [...head.matchAll(new RegExp(STATEMENT, "gmu"))].some(({ 0: found, index }) =>
    new Literals(head, index + found.length).startsStrings(),
  );
}

/** The lists that a program declares, by name. It is only read, never run. */
function declaredLists(text: string): Record<string, unknown> {
  const lists: Record<string, unknown> = Object.create(null);
  const statements = new RegExp(STATEMENT, "gmu");
  for (let found = statements.exec(text); found; found = statements.exec(text)) {
    const [, declared, addedTo] = found;
    const name = (declared ?? addedTo)?.split(".").at(-1) ?? "words";
    const literals = new Literals(text, statements.lastIndex);
    const value = literals.read();
    if (value === undefined) throw readingRefusal("unclosed-list", { name });
    const list = lists[name];
    if (addedTo !== undefined) {
      if (Array.isArray(list)) for (const item of [value].flat()) list.push(item);
    } else if (typeof value === "object") {
      // A name may be used again, as when a function empties its list.
      lists[name in lists ? `${name} ${found.index}` : name] = value;
    }
    statements.lastIndex = literals.position;
  }
  return lists;
}
