import Papa from "papaparse";
import { HangmanError } from "../../basics/error.ts";
import { isWord } from "../../words/letters.ts";
import { isCutUpTitle, mentionsWords, plainHeading } from "./headings.ts";
import { type Layout, type Line, mostly, type Sink, share, survey, unwrapped } from "./layout.ts";
import { hasMarker } from "./markers.ts";
import type { Row } from "./rows.ts";
import { readTable } from "./table.ts";
import { MAX_TITLE_ROWS } from "./table-top.ts";

const DELIMITERS = new Map([
  ["\t", "tabs"],
  [";", "semicolons"],
  [",", "commas"],
  ["|", "bars"],
]);
const EXCEL_HINT = /^"?sep=(.)"?$/;

/** The delimiter that most lines have, if there is one. */
export function findDelimiter(lines: readonly Line[]): string | undefined {
  const declared = EXCEL_HINT.exec(lines[0]?.text ?? "")?.[1];
  if (declared && DELIMITERS.has(declared)) return declared;

  const texts = survey(lines).map(({ text }) => text.replace(/"[^"]*"/g, "x").replace(/^\s+(?=\S)/, ""));
  let best: { delimiter: string; score: number } | undefined;
  for (const delimiter of DELIMITERS.keys()) {
    const fields = texts.map((text) => text.split(delimiter));
    const lineShare = share(fields, (cells) => cells.length > 1);
    // A few long lines of separated words outweigh a title, and a last line with one word.
    const splitLines = fields.filter((cells) => cells.length > 1);
    const splitWords = splitLines.flat().filter((cell) => isWord(unwrapped(cell))).length;
    const isFlat = splitWords > Math.max(1, texts.length - splitLines.length);
    if (lineShare <= 0.5 && !isFlat) continue;
    // The true delimiter cuts lines into equal numbers of cells; a comma in a definition does not.
    const score = lineShare + share(fields, (cells) => cells.length === fields.at(-1)?.length);
    if (!best || score > best.score) best = { delimiter, score };
  }
  return best?.delimiter;
}

/** A header settles that the lines are a table, whatever punctuation its cells hold. */
export function hasHeaderLine(lines: readonly Line[], delimiter: string, column: string | undefined): boolean {
  const isHeading = (cell: string) =>
    mentionsWords(cell) || (isWord(cell) && plainHeading(cell) === plainHeading(column ?? ""));
  return lines.slice(0, MAX_TITLE_ROWS).some(({ text }) => {
    const cells = text.split(delimiter).map(unwrapped);
    return cells.length > 1 && cells.some(isHeading) && !isCutUpTitle(cells) && !/[:=] /.test(text) && !hasMarker(text);
  });
}

export function readDelimited(
  lines: readonly Line[],
  delimiter: string,
  column: string | undefined,
  sink: Sink,
): Layout {
  const rows = parseRows(EXCEL_HINT.test(lines[0]?.text ?? "") ? lines.slice(1) : lines, delimiter).filter(
    ({ cells }) => cells.some((cell) => cell !== ""),
  );
  const separator = DELIMITERS.get(delimiter);
  const format = delimiter === "\t" ? "TSV" : `CSV with ${separator}`;
  const isSpaced = mostly(lines, (text) => text.includes(`${delimiter} `) && !text.includes('"'));
  return readTable({ format, rows, isSpaced, flatName: `words separated by ${separator}` }, column, sink);
}

function parseRows(lines: readonly Line[], delimiter: string): Row[] {
  // People type a space after a comma, which would hide the opening quote of a cell from the parser.
  const text = lines.map((line) => line.text.replaceAll(`${delimiter} "`, `${delimiter}"`)).join("\n");
  const rows: Row[] = [];
  let lineIndex = 0;
  let brokenLine: number | undefined;
  // Row by row, so that the parser's own copy of a large file is never held.
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data: cells, errors }) {
      const line = lines[lineIndex++]?.number ?? 0;
      for (const cell of cells) if (cell.includes("\n")) lineIndex += cell.split("\n").length - 1;
      if (errors.length > 0) brokenLine ??= line;
      rows.push({ cells: cells.map(unwrapped), line });
    },
  });
  if (brokenLine === undefined) return rows;
  // Tab-separated files seldom quote: there a stray quote is just text.
  if (delimiter === "\t")
    return lines.map((line) => ({ cells: line.text.split(delimiter).map(unwrapped), line: line.number }));
  throw new HangmanError(
    "bad-csv",
    `line ${brokenLine} has a stray or unclosed quotation mark; mend it, or put one word on each line`,
  );
}
