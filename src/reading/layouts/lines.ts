import { HangmanError } from "../../basics/error.ts";
import { quoted } from "../../basics/text.ts";
import { isWord } from "../../words/letters.ts";
import type { WordListOptions } from "../../words/word-list.ts";
import { findGlossary } from "./glossary.ts";
import { type Layout, type Line, mostly, type Sink, survey, tokens, unwrapped } from "./layout.ts";
import { hasMarker, isMarkedList, withoutMarker } from "./markers.ts";
import { readTable } from "./table.ts";
import { countTitleLines } from "./titles.ts";

export const ONE_WORD_A_LINE: Layout = { name: "one word a line" };

/** Reads text that is no table: a word a line with whatever surrounds it, or words between spaces. */
export function readLines(allLines: readonly Line[], options: WordListOptions, sink: Sink): Layout {
  const trimmed = rewritten(allLines, (text) => text.split(/\s#/, 1)[0]!.trim());
  const isList = isMarkedList(trimmed);
  const titleCount = isList ? trimmed.findIndex(({ text }) => hasMarker(text)) : countTitleLines(trimmed, options);
  for (const { text, number } of trimmed.slice(0, titleCount)) sink.skip("title", text, number);

  let lines = trimmed.slice(titleCount);
  if (isList) lines = rewritten(lines, withoutMarker);
  // A full stop is punctuation where most lines have one. On a few, it marks abbreviations.
  if (mostly(lines, (text) => text.endsWith("."))) lines = rewritten(lines, (text) => text.replace(/\.$/, ""));

  const glossary = findGlossary(lines, options.column);
  if (!glossary && !isList && !isOneEntryALine(lines)) return readSpacedWords(lines, options.column, sink);
  for (const { text, number } of lines) {
    for (const entry of glossary?.entriesOf(text) ?? [text]) sink.add(unwrapped(entry), number);
  }
  return glossary ?? (isList ? { name: "a numbered or bulleted list" } : ONE_WORD_A_LINE);
}

function rewritten(lines: readonly Line[], rewrite: (text: string) => string): Line[] {
  return lines.map((line) => {
    const text = rewrite(line.text);
    // Most lines stay as they are, and a large file has no room for a copy of each.
    return text === line.text ? line : { text, number: line.number };
  });
}

/** Wrapped text may end on a line of one word. Several such lines mean that the others are phrases. */
function isOneEntryALine(lines: readonly Line[]): boolean {
  const counts = survey(lines).map(({ text }) => tokens(text).length);
  const singles = counts.filter((count) => count === 1).length;
  return singles >= counts.length / 2 && (singles > 1 || counts.every((count) => count <= 2));
}

function readSpacedWords(lines: readonly Line[], column: string | undefined, sink: Sink): Layout {
  const name = "words separated by spaces";
  const rows = lines.map(({ text, number }) => ({ cells: tokens(text).map(unwrapped), line: number }));
  if (column !== undefined) return readTable({ format: name, rows }, column, sink);

  // Sentences repeat their small words; a list does not.
  const words = rows.slice(0, 50).flatMap(({ cells }) => cells.slice(0, 20).filter(isWord));
  const isProse =
    mostly(lines, (text) => /\s(?:a|an|the|of|to)\s/.test(text)) && new Set(words).size < 0.9 * words.length;
  if (lines.length > 1 && isProse) {
    throw new HangmanError(
      "unclear-column",
      `line ${lines[0]!.number}, ${quoted(lines[0]!.text)}, could be a word with its definition or several words; name column 1, or "all"`,
    );
  }
  for (const { cells, line } of rows) for (const cell of cells) sink.add(cell, line);
  return {
    name,
    notice: lines.length > 1 ? "most lines hold several words, so each was read by itself, not as a phrase" : undefined,
  };
}
