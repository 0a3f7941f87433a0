import { HangmanError } from "../../basics/error.ts";
import { grouped } from "../../basics/text.ts";
import type { WordListOptions } from "../../words/word-list.ts";
import { findDelimiter, hasHeaderLine, readDelimited } from "./delimited.ts";
import { isTypedByHand } from "./glossary.ts";
import { isHunspell, readHunspell } from "./hunspell.ts";
import { isJson, readJson } from "./json.ts";
import type { Layout, Line, Sink } from "./layout.ts";
import { readLines } from "./lines.ts";
import { oneItemALine } from "./markers.ts";

/** A line takes far more memory than its bytes, so a file of tiny lines could exhaust it. */
const MAX_LINES = 6_000_000;
/** Those of Arabic, Japanese and Chinese. */
const OTHER_COMMAS = /[،、，]/g;

/** Decides a text's layout from its content, and hands its entries to the sink. */
export function readEntries(text: string, options: WordListOptions, sink: Sink): Layout {
  refuseMarkup(text);
  const lines = oneItemALine(contentLines(splitLines(text.replace(OTHER_COMMAS, ", "))));
  if (isJson(lines)) return readJson(lines, options.column, sink);
  if (isHunspell(lines, options.name)) return readHunspell(lines, sink);
  const delimiter = findDelimiter(lines);
  const isTable = delimiter && (hasHeaderLine(lines, delimiter, options.column) || !isTypedByHand(lines));
  return isTable ? readDelimited(lines, delimiter, options.column, sink) : readLines(lines, options, sink);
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
  const lineEnd = otherEnds.length === 0 ? "\n" : new RegExp(`\r\n|[\n${otherEnds.join("")}]`);
  const lines = text.split(lineEnd, MAX_LINES + 1);
  if (lines.length <= MAX_LINES) return lines;
  throw new HangmanError("too-large", `the file has more than ${grouped(MAX_LINES)} lines; use a shorter list`);
}

function contentLines(rawLines: readonly string[]): Line[] {
  const lines: Line[] = [];
  rawLines.forEach((text, index) => {
    // An item's number, or a spreadsheet's cell such as "#" or "#N/A", starts no comment.
    const isComment = /^\s*(?:#(?![^\s,;]*[,;\t]\S|\d+\s)|\/\/|```)/.test(text);
    if (!isComment && text.trim() !== "") lines.push({ text, number: index + 1 });
  });
  return lines;
}
