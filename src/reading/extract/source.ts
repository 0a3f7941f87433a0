// JSON and source code, as nested data. Nothing is ever run.
import { readingRefusal } from "../refusals.ts";
import { Literals } from "./literals.ts";

/** A statement that names a value: any modifiers and type, the name, perhaps a type, and "=". */
const NAMING =
  /(?:^|[;{])[ \t]{0,40}(?:export default|return|(?:[\w$.,<>[\]*:]{1,60} ){0,6}\*?([p{L}\w$.]{1,60})(?:\[\d*\])?(?: ?:[^=\n]{0,80})? {0,40}=)/;
/** What may stand before a list: `new String[]`, `Arrays.asList`, `[]string`. A call such as `print` makes none. */
const MAKER =
  /\s*(?:(?:new [\w.]+(?:<[\w ,]*>)?(?:\[\d*\])*|\[\]string|vec!|(?:\w+\.)?(?:\w*[oO]f|asList|array|set|list|freeze|choice))\s*)?/;
const LIST_START = /[[{(]|(?:"[^"]*"|'[^']*'|"""[^"]*"""|'''[^']*'''|`[^`]*`)\s*\.split\(/;
/** Any call whose first argument is a list of strings, such as `tuple(sorted(["a"]))`. */
const ANY_CALL = /\s*[\w.]{1,60}(?=\((?:\s*[\w.]{1,60}\(){0,3}(?:\s*[[{(]){1,3}\s*["'])/;
/** `words += […]`, `words.add("fig")`. */
const ADDITION =
  /(?:^|[;{])[ \t]{0,40}([\w$.]{1,60}?)(?: ?\+= ?(?=\[)|\.(?:add|append|extend|push)(?=\(\s{0,40}["'[]))/;

function statementPattern(calls: boolean | undefined): RegExp {
  const maker = calls ? `(?:${MAKER.source}|${ANY_CALL.source})` : MAKER.source;
  return new RegExp(`${NAMING.source}${maker}(?=${LIST_START.source})|${ADDITION.source}`, "gmu");
}

/** How many of a text's statements make a list of strings. The brackets of "cat = (animal)" hold none. */
export function countLists(text: string, calls: boolean): number {
  const holdsString = (start: number) => /^(?:[^\]})#/]|[#/].*$)*?["'`]/my.test(text.slice(start, start + 20_000));
  return [...text.matchAll(statementPattern(calls))].filter((found) => holdsString(found.index + found[0].length))
    .length;
}

/** The lists that a program declares, by name. */
export function declaredLists(text: string, calls: boolean | undefined): Record<string, unknown> {
  const lists: Record<string, unknown> = Object.create(null);
  const statements = statementPattern(calls);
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

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // What people call JSON has comments, last commas, single quotes, a code fence, or a value on each line.
    const values = new Literals(text.replace(/^```.*/gm, "")).readAll();
    if (values) return values.length === 1 ? values[0] : values;
    throw readingRefusal("broken-json", { cause: error instanceof Error ? error.message : "" });
  }
}
