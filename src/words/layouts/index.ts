import { HangmanError } from "../error.ts";
import type { WordListOptions } from "../word-list.ts";
import { findDelimiter, readDelimited } from "./delimited.ts";
import { isHunspell, readHunspell } from "./hunspell.ts";
import { isJson, readJson } from "./json.ts";
import type { Layout, Line, Sink } from "./layout.ts";
import { isAnnotated, readLines } from "./lines.ts";

/** Decides a text's layout from its content, and hands its entries to the sink. */
export function readEntries(text: string, options: WordListOptions, sink: Sink): Layout {
  refuseMarkup(text);
  const lines = contentLines(splitLines(text));
  if (isJson(lines)) return readJson(lines.map((line) => line.text).join("\n"), options.column, sink);
  if (isHunspell(lines, options.name)) return readHunspell(lines, sink);
  const delimiter = options.column === undefined && isAnnotated(lines) ? undefined : findDelimiter(lines);
  return delimiter ? readDelimited(lines, delimiter, options.column, sink) : readLines(lines, options, sink);
}

function refuseMarkup(text: string): void {
  const start = text.slice(0, 2000).trimStart();
  if (!/^<(?:[?!]|[a-z][^>]*>[\s\S]*<)/i.test(start)) return;
  const kind = /<(?:!doctype html|html|head|body|p|div|ul|table)\b/i.test(start) ? "a web page (HTML)" : "XML";
  throw new HangmanError("markup", `this is ${kind}, not a word list; download the raw list, or save as CSV or text`);
}

function splitLines(text: string): string[] {
  // The last character is the end-of-file mark of DOS.
  const otherEnds = ["\r", "\v", "\f", "\x85", "\u2028", "\u2029", "\x1a"].filter((end) => text.includes(end));
  return otherEnds.length === 0 ? text.split("\n") : text.split(new RegExp(`\r\n|[\n${otherEnds.join("")}]`));
}

function contentLines(rawLines: readonly string[]): Line[] {
  const lines: Line[] = [];
  rawLines.forEach((text, index) => {
    // A spreadsheet's row may start with a cell such as "#", "#1" or "#N/A", and is no comment.
    const isComment = /^\s*(?:#(?![^\s,;]*[,;\t]\S)|\/\/|```)/.test(text);
    if (!isComment && text.trim() !== "") lines.push({ text, number: index + 1 });
  });
  return lines;
}
