import { HangmanError } from "../error.ts";
import { isWord } from "../letters.ts";
import { quoted } from "../text.ts";
import type { WordListOptions } from "../word-list.ts";
import { namesWords } from "./headings.ts";
import { type Layout, type Line, type Sink, share, survey, unwrapped } from "./layout.ts";
import { readTable } from "./table.ts";
import { countTitleLines } from "./titles.ts";

export const ONE_WORD_A_LINE: Layout = { name: "one word a line" };

/** "1.", "(2)", "3 ", "a)", "-", "•", and a check box after any of them. */
const LIST_MARKER =
  /^(?:\(?\d+[.):]\s*|\d+\s+(?:[-–—]\s+)?|\(?[a-zA-Z][.)]\s+|[-*+–—]\s+|[•◦▪●·‣☐]\s*)(?:\[[ x]\]\s*)?/;
const COUNT = /\s\(?\d[\d.,]*\)?$/;
const DEFINITION = /\s[-–—=]\s|[:=—]|\s[([]/;
const CAPITALS_THEN_TEXT = /^(\p{Lu}{2,})\s+(?=.*\p{Ll})/u;
const WIDE_GAP = /\s{2,}/;

const tokens = (text: string): string[] => text.split(/\s+/);
const mostly = (lines: readonly Line[], test: (text: string) => boolean): boolean =>
  share(survey(lines), ({ text }) => test(text)) > 0.5;

/** Whether lines are typed as a list or a glossary, so that their commas are only punctuation. */
export function isAnnotated(lines: readonly Line[]): boolean {
  return mostly(lines, (line) => {
    const text = line.trim().replace(LIST_MARKER, "");
    const head = text.split(DEFINITION, 1)[0] ?? "";
    return (
      (head !== text && !/[,;\t|]/.test(head)) ||
      (text !== line.trim() && !/[,;\t|]/.test(text)) ||
      /^[^\s,;|]+ +\d[\d.,]*$/.test(text)
    );
  });
}

/** Reads text that is no table: a word a line with whatever surrounds it, or words between spaces. */
export function readLines(allLines: readonly Line[], { column, name = "" }: WordListOptions, sink: Sink): Layout {
  const trimmed = allLines.map(({ text, number }) => ({ text: text.split(/\s#/, 1)[0]!.trim(), number }));
  const isList = mostly(trimmed, (text) => LIST_MARKER.test(text));
  const hasHeader = trimmed.length > 1 && /\.[ct]sv$/i.test(name) && namesWords(unwrapped(trimmed[0]!.text));
  const titleCount = isList
    ? trimmed.findIndex(({ text }) => LIST_MARKER.test(text))
    : Math.max(countTitleLines(trimmed), hasHeader ? 1 : 0);
  for (const { text, number } of trimmed.slice(0, titleCount)) sink.skip("title", text, number);
  const lines = trimmed
    .slice(titleCount)
    .map((line) => (isList ? { ...line, text: line.text.replace(LIST_MARKER, "") } : line));

  const isOneWordALine = mostly(lines, (text) => !/\s/.test(text));
  if (column !== undefined && !(isOneWordALine && titleCount > 0 && !/^\d+$/.test(column))) {
    const rows = lines.map(({ text, number }) => ({ cells: tokens(text), line: number }));
    return readTable({ format: "words separated by spaces", rows }, column, sink);
  }
  const annotation = findAnnotation(lines);
  if (annotation || isList || isOneWordALine || isWordsAndPhrases(lines)) {
    for (const { text, number } of lines) sink.add(unwrapped(annotation ? annotation.wordOf(text) : text), number);
    return annotation ?? (isList ? { name: "a numbered or bulleted list" } : ONE_WORD_A_LINE);
  }
  return readSpacedWords(lines, sink);
}

function findAnnotation(lines: readonly Line[]): (Layout & { wordOf(text: string): string }) | undefined {
  const name = "a word and its definition on each line";
  const before = (separator: RegExp) => (text: string) => text.split(separator, 1)[0] ?? "";
  if (mostly(lines, (text) => DEFINITION.test(text))) return { name, wordOf: before(DEFINITION) };
  if (mostly(lines, (text) => COUNT.test(text) && tokens(text).length <= 4)) {
    return { name: "a word and its count on each line", wordOf: before(/\s\(?\d/) };
  }
  if (lines.length === 1) return undefined;
  if (mostly(lines, (text) => / /.test(text.split(WIDE_GAP)[1] ?? ""))) return { name, wordOf: before(WIDE_GAP) };
  if (mostly(lines, (text) => CAPITALS_THEN_TEXT.test(text))) return { name, wordOf: before(/\s/) };
  return undefined;
}

/** An even mix of single words and two-word lines is a list with phrases, not wrapped text. */
function isWordsAndPhrases(lines: readonly Line[]): boolean {
  const counts = survey(lines).map(({ text }) => tokens(text).length);
  return share(counts, (count) => count === 1) >= 0.5 && counts.every((count) => count <= 2);
}

function readSpacedWords(lines: readonly Line[], sink: Sink): Layout {
  // Sentences repeat their small words; a list does not.
  const words = lines
    .slice(0, 50)
    .flatMap(({ text }) => tokens(text).slice(0, 20))
    .filter(isWord);
  const isProse =
    mostly(lines, (text) => /\s(?:a|an|the|of|to)\s/.test(text)) && new Set(words).size < 0.9 * words.length;
  if (lines.length > 1 && isProse) {
    throw new HangmanError(
      "unclear-column",
      `line ${lines[0]!.number}, ${quoted(lines[0]!.text)}, could be a word with its definition or several words; name column 1, or "all"`,
    );
  }
  for (const { text, number } of lines) for (const token of tokens(text)) sink.add(unwrapped(token), number);
  return {
    name: "words separated by spaces",
    notice: lines.length > 1 ? "most lines hold several words, so each was read by itself, not as a phrase" : undefined,
  };
}
