import { HangmanError } from "../../basics/error.ts";
import { printable } from "../../basics/text.ts";
import { namesWords } from "./headings.ts";
import { type Layout, type Line, type Sink, share, survey } from "./layout.ts";
import { readTable } from "./table.ts";

const DEEPEST_ARRAY = 8;

export function isJson(lines: readonly Line[]): boolean {
  const first = lines[0]?.text.trim() ?? "";
  const isBracketedTitle = lines.length > 1 && /^\[[^"',[\]{}]+\]$/.test(first);
  return /^[[{]/.test(first) && !isBracketedTitle;
}

export function readJson(lines: readonly Line[], column: string | undefined, sink: Sink): Layout {
  const items = itemsOf(parse(lines.map((line) => line.text).join("\n")));
  const surveyed = survey(items);
  if (share(surveyed, (item) => typeof item === "object" && item !== null) <= 0.5) {
    items.forEach((item, index) => {
      sink.add(cellText(item), index + 1);
    });
    return { name: "JSON array" };
  }
  const fields = [...new Set(surveyed.flatMap((item) => (isObject(item) ? Object.keys(item) : [])))];
  const cellsOf = (item: unknown): unknown[] => {
    if (Array.isArray(item)) return item;
    // A bare word among objects is a word whichever field is chosen.
    return isObject(item) ? fields.map((field) => item[field]) : fields.map(() => item);
  };
  const rows = items.map((item, index) => ({ cells: cellsOf(item).map(cellText), line: index + 1 }));
  return readTable({ format: "JSON", rows, header: fields.length > 0 ? fields : undefined }, column, sink);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    const values = parseJsonLines(text);
    if (values) return values;
    const cause = printable(error instanceof Error ? error.message : "");
    throw new HangmanError("bad-json", `the JSON is broken (${cause}); mend it, or put one word on each line`);
  }
}

function parseJsonLines(text: string): unknown[] | undefined {
  try {
    return text
      .trim()
      .split("\n")
      .map((line): unknown => JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** The array itself, the arrays that an object wraps, or the keys of a word-to-count object. */
function itemsOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  if (!isObject(value)) return [];
  const arrays = arraysIn(value);
  const named = arrays.filter(([key]) => namesWords(key));
  // Beside an array called "words", the others at its level are something else, such as tags.
  const isAtTop = named.some(([key]) => key in value);
  if (arrays.length > 0) return (isAtTop ? named : arrays).flatMap(([, items]) => items);
  if (Object.keys(value).some(namesWords) && Object.keys(value).length < 10) return [value];
  if (Object.values(value).every((field) => typeof field === "number")) return Object.keys(value);
  throw new HangmanError("bad-json", "the JSON holds no array; use an array of words, or of objects with a word field");
}

function arraysIn(object: Record<string, unknown>, depth = 0): [key: string, items: unknown[]][] {
  return Object.entries(object).flatMap(([key, field]): [string, unknown[]][] => {
    if (Array.isArray(field)) return [[key, field]];
    return isObject(field) && depth < DEEPEST_ARRAY ? arraysIn(field, depth + 1) : [];
  });
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Only a string can be a word: `true` is not one, though it is spelled with letters. */
function cellText(value: unknown): string {
  if (typeof value === "string" || typeof value === "number") return String(value).trim();
  if (value === undefined || value === null) return "";
  if (Array.isArray(value) && value.every((item) => typeof item === "string")) return value.join(", ");
  return `<${Array.isArray(value) ? "array" : typeof value}>`;
}
