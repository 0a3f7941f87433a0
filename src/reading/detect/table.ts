// How a table with some delimiter would be cut: where its header is, and where its data ends.
import { isWord } from "../../words/letters.ts";
import { hasOddQuotes } from "../extract/delimited.ts";
import type { Row } from "../extract/lines.ts";
import type { Plan } from "../plan.ts";
import { columnsOf, filled, hasHeading } from "./columns.ts";
import { rowsOf, type Sample } from "./sample.ts";
import { isNumber, LONGEST_PREAMBLE, mean, mostly, nearlyAll, startsCapital, startsLowerCase } from "./signs.ts";
import { headingRole, namesGroup, namesWords } from "./vocabulary.ts";

const HTML = /<\/[a-z]+>|<br|&nbsp;|\[sound:|^#html:true/m;
const STARTS_DEFINITION = /^(?:an?|the|to) /i;

export function tableCutting({ head, isWhole, lines, bounds, options }: Sample, delimiter: string): Plan {
  // Tab-separated files seldom quote. Where each line is a whole row, a lone quotation mark is only text.
  const odd = delimiter === "\t" ? lines.filter(({ text }) => hasOddQuotes(text)).length : 0;
  const isStray = odd % 2 === 1 || (odd > 0 && new Set(lines.map(({ text }) => text.split("\t").length)).size === 1);
  const cutting = { layout: "table", delimiter, ...(isStray && { quotes: false }), html: HTML.test(head) || undefined };
  const rows = rowsOf(head, { ...cutting, headings: bounds.headings, to: bounds.to });
  const first = rows.findIndex((row) => row.line >= (bounds.from ?? 1) && filled(row).length > 1);
  const headers = rows.slice(0, LONGEST_PREAMBLE).filter((row, i) => {
    const isUnderlined = lines.some((line) => line.isUnderlined && line.number === row.line);
    if (filled(row).length < 2 || row.cells.some((cell) => isNumber(cell) || /[:=] | [-–] /.test(cell))) return false;
    return isUnderlined || hasHeading(row.cells, options.column) || isHeader(row, rows.slice(i + 1), i - first);
  });
  const header = headers.find(({ cells }) => cells.some(namesWords)) ?? headers[0];
  const top = header && { header: true, marked: undefined, from: header === rows[0] ? undefined : header.line };
  return { ...cutting, ...bounds, ...top, to: isWhole && endsInTotal(rows) ? rows.at(-1)!.line - 1 : bounds.to };
}

/** `depth` is 0 for the first row of the list. Above that are titles, and below it "word" may be a word. */
function isHeader(row: Row, below: readonly Row[], depth: number): boolean {
  const names = filled(row);
  const known = mean(names, (name) => headingRole(name) !== undefined);
  if (mostly(below, ({ cells }) => cells.length === 1)) return false;
  if (depth < 0) return known > 0.5 || names.some(namesWords);
  if (depth > 0) return names.some(namesWords) && (isUnlike(row, below) || (known > 0.5 && names.every(startsCapital)));
  // "term, a part of the school year" is an entry.
  const mayBeEntries = names.some((name) => STARTS_DEFINITION.test(name)) || (names[2] && names.every(startsLowerCase));
  const hasWords = names.some((name) => headingRole(name) === "word") && !mayBeEntries;
  return known > 0.5 || hasWords || (known === 0.5 && names.every(startsCapital)) || isUnlike(row, below);
}

/** A header in unknown words still shows: as text above numbers, capitals above lower case, or names above lists. */
function isUnlike(row: Row, below: readonly Row[]): boolean {
  const [names, words] = [filled(row), below.flatMap(filled)];
  const columns = columnsOf(below, row.cells).filter(({ heading }) => heading);
  const isAbove = (test: (cell: string) => boolean) => columns.some(({ cells }) => nearlyAll(cells, test));
  const isUneven = columns.some(({ cells }) => cells.length < below.length - 1) && !columns.some((c) => c.hasGaps);
  const areNames = mean(names, namesGroup) - mean(words, namesGroup) > 0.5 || names.every((name) => /\d/.test(name));
  const areGroups = mostly(words, isWord) && (isUneven || areNames) && !names.some((name) => words.includes(name));
  const isLowerCase = (cell: string) => startsLowerCase(cell) && !STARTS_DEFINITION.test(cell);
  return isAbove(isNumber) || (names.every(startsCapital) && (isAbove(isLowerCase) || areGroups));
}

/** A spreadsheet's last row may sum or count the rest. The word "total", with no figure or its own, is an entry. */
function endsInTotal(rows: readonly Row[]): boolean {
  const [above, last] = [rows.slice(0, -1), rows.at(-1)];
  if (!last || !/^(?:grand )?(?:totals?|sum):?$/i.test(filled(last)[0] ?? "")) return false;
  const sumOf = (i: number) => above.reduce((sum, { cells }) => sum + (Number(cells[i]) || 0), 0);
  const isShort = mostly(above, (row) => filled(row).length > filled(last).length);
  return last.cells.some((cell, i) => isNumber(cell) && (isShort || Number(cell) === sumOf(i)));
}
