// Reads the arrays, objects and strings of JavaScript, Python, Java and their kin. Nothing is ever run.
import { checkDepth } from "./tree.ts";

const BLANK = /\s+|(?:\/\/|#).*|\/\*[\s\S]*?(?:\*\/|$)/;
const LONG_STRING = /"""[\s\S]*?"""|'''[\s\S]*?'''|`[^`]*`/;
const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*){0,999}"|'[^'\\\n]*(?:\\.[^'\\\n]*){0,999}'/;
const TOKEN = `(${BLANK.source})|${LONG_STRING.source}|${STRING.source}|[\\p{L}\\w$]+|=>|[^]`;
const SPLIT = /\s*\.split\(\s*(?:(["'])(.{1,3}?)\1|\/[^/\n]{1,20}\/)?\s*\)/y;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t", r: "\r" };

const isOpening = (token: string) => "[{(".includes(token);
const isClosing = (token: string) => "]})".includes(token);
const isString = (token: string) => token.length > 1 && "\"'`".includes(token[0]!);

export class Literals {
  readonly #text: string;
  readonly #tokens = new RegExp(TOKEN, "uy");

  constructor(text: string, position = 0) {
    this.#text = text;
    this.#tokens.lastIndex = position;
  }

  get position(): number {
    return this.#tokens.lastIndex;
  }

  /** The value that starts here, or undefined if it is broken. */
  read(): unknown {
    const token = this.#next();
    return token === undefined ? undefined : this.#value(token, 0);
  }

  /** The bracketed values from here to the end, or undefined if there is anything else. */
  readAll(): unknown[] | undefined {
    const values: unknown[] = [];
    for (let token = this.#next(); token !== undefined; token = this.#next()) {
      if (token === "," || token === ";") continue;
      const value = isOpening(token) ? this.#value(token, 0) : undefined;
      if (value === undefined) return undefined;
      values.push(value);
    }
    return values;
  }

  #next(): string | undefined {
    while (this.position < this.#text.length) {
      const [token, blank] = this.#tokens.exec(this.#text)!;
      if (blank === undefined) return token;
    }
    return undefined;
  }

  #value(token: string, depth: number): unknown {
    if (isOpening(token)) return this.#bracketed(token, depth + 1);
    if (!isString(token)) return token === '"' || token === "'" ? undefined : null;
    const split = new RegExp(SPLIT);
    split.lastIndex = this.position;
    const call = split.exec(this.#text);
    if (!call) return unquoted(token);
    this.#tokens.lastIndex = split.lastIndex;
    return unquoted(token)
      .trim()
      .split(call[2] ? unescaped(call[2]) : /[\s,]+/);
  }

  /** An object if its items have keys, else an array. Names and operators between its values are passed over. */
  #bracketed(opening: string, depth: number): unknown {
    checkDepth(depth);
    const items: unknown[] = [];
    const fields: [string, unknown][] = [];
    let [previous, key]: (string | undefined)[] = [];
    for (let token = this.#next(); token !== undefined; previous = token, token = this.#next()) {
      if (isClosing(token)) {
        if (fields.length > 0) return Object.fromEntries(fields);
        return opening === "(" && items.length === 1 ? items[0] : items;
      }
      if (token === ",") key = undefined;
      else if (/^(?::|=>?)$/.test(token) && previous !== undefined && key === undefined) {
        key = isString(previous) ? String(items.pop()) : previous;
      } else {
        const value = this.#value(token, depth);
        if (value === undefined) return undefined;
        // The empty brackets of `new String[] {…}` are part of a type.
        if (value === null || (Array.isArray(value) && value.length === 0)) continue;
        if (key === undefined) items.push(value);
        else fields.push([key, value]);
      }
    }
    return undefined;
  }
}

function unquoted(token: string): string {
  const quotes = /^(?:"""|''')/.test(token) ? 3 : 1;
  return unescaped(token.slice(quotes, -quotes));
}

function unescaped(text: string): string {
  return text.replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gi, (_, long?: string, short?: string, other = "") =>
    other ? (ESCAPES[other] ?? other) : String.fromCharCode(Number.parseInt(long ?? short ?? "", 16)),
  );
}
