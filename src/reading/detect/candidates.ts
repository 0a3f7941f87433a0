// The plans that are worth trying. Nothing is chosen here: that is the measure's job.
import { isWord } from "../../words/letters.ts";
import { tokens } from "../extract/cells.ts";
import { DELIMITERS, hasOddQuotes } from "../extract/delimited.ts";
import { cutInTwo, SEPARATORS } from "../extract/layouts.ts";
import { hasMarker, type Row, type TextLine, withoutMarker } from "../extract/lines.ts";
import type { Plan } from "../plan.ts";
import { columnsOf, filled, MOST_COLUMNS } from "./columns.ts";
import { LONGEST_PREAMBLE, rowsOf, type Sample } from "./sample.ts";
import { isList, isSentence, mean, mostly, nearlyAll, startsCapital, startsLowerCase } from "./signs.ts";
import { hasHeading, headingRole, namesGroup, namesWords } from "./vocabulary.ts";

/** For the separators of a glossary that any text could hold, what the start of a line looks like if it is meant. */
const GLOSSARY_LINES: Record<string, RegExp | undefined> = {
  space: /^\S+ (?:an?|the|to) \S+ \S/,
  count: /^\S+(?: \S+){0,2}\s+\(?\d[\d.,]*\)?$/,
  gap: /\S\s{2,}\S+ \S/,
  capitals: /^\p{Lu}{2}/u,
};
/** One word, or cells: nothing to cut at its spaces. */
const NO_RUN = /^\S+$|[,;|]|\t\S+ | \S+\t/;
const HTML = /<\/[a-z]+>|<br|&nbsp;|\[sound:|^#html:true/m;
const isNumber = (cell: string) => /^[-+]?\d[\d.,\s]*%?$/.test(cell);

/** The cuttings that more than a third of the lines show, or those of the layout that was asked for. */
export function cuttingsOf(sample: Sample, layout: string | undefined): Plan[] {
  const { head, bounds, body } = sample;
  const texts = body.map(({ text }) => (bounds.marked ? withoutMarker(text) : text.trim()));
  const stops = mostly(texts, (text) => text.endsWith(".")) || undefined;
  // People type "cat, dog" under headings and after bullets, and one line of words is no table.
  const isTyped = texts.length === 1 || (head.includes(", ") && (bounds.marked ?? bounds.headings));
  const cuttings: [plan: Plan, share: number][] = [];
  const offer = (plan: Plan, isShown: (text: string) => boolean | number) =>
    cuttings.push([plan, mean(texts, isShown)]);

  for (const delimiter of Object.keys(DELIMITERS).filter((each) => head.includes(each))) {
    const plan = tableCutting(sample, delimiter);
    // A header settles that the lines are a table, whatever punctuation its cells hold.
    if (plan.header && (layout ?? "table") === "table") return [plan];
    offer(plan, (text) => text.includes(delimiter) && !(isTyped && isList(text) && !layout));
  }
  cuttings.push([{ layout: "cards", ...bounds, marked: bounds.marked && "some", clue: 1 }, Number(holdsCards(body))]);
  for (const [delimiter, separator] of Object.entries(SEPARATORS)) {
    offer({ layout: "glossary", ...bounds, delimiter }, (text) => {
      const [word, rest] = cutInTwo(text, separator);
      return rest !== undefined && !/[,;\t|]/.test(word) && GLOSSARY_LINES[delimiter]?.test(text) !== false;
    });
  }
  cuttings.push([{ layout: "lines", ...bounds, stops }, 1], [{ layout: "plain", literal: true }, 0]);
  // A line of several words counts double.
  offer({ layout: "separated", ...bounds }, (text) => 2 * Number(/^[^:,;]*[,;\t|،、，；]./.test(text)));
  const isRun = (text: string) => !NO_RUN.test(text) && !(startsCapital(text) && isSentence(text));
  offer({ layout: "spaced", ...bounds, word: "all", stops }, isRun);

  const wanted = cuttings.filter(([plan]) => plan.layout === (layout ?? plan.layout));
  const shown = wanted.filter(([, share]) => share > (layout ? 0 : 1 / 3)).map(([plan]) => plan);
  return shown[0] ? shown : [wanted[0]?.[0] ?? { layout: "table", ...bounds, delimiter: "," }];
}

/** Whether words and clues take turns. One line out of step would make words of all the clues below it. */
function holdsCards(body: readonly TextLine[]): boolean {
  const [words = [], clues = []] = [0, 1].map((turn) => body.filter((_, i) => i % 2 === turn));
  const isCard = ({ text, isAfterGap }: TextLine, i: number) => {
    const clue = clues[i];
    if (!clue || clue.isAfterGap || /,|:./.test(withoutMarker(text))) return false;
    const isSetBelow = clue.text.search(/\S/) > text.search(/\S/) || (hasMarker(text) && !hasMarker(clue.text));
    return isSetBelow || (isWord(text.replace(/[*:]/g, "")) && tokens(clue.text).length > (isAfterGap ? 1 : 2));
  };
  // Translations show where only every other line has a capital, or is in another script.
  const [first = 0, second = 0] = [words, clues].map((lines) => mean(lines, ({ text }) => /^[a-z]/.test(text)));
  return (words.length > 1 && mean(words, isCard) > 0.8) || (clues.length > 7 && Math.abs(first - second) > 0.55);
}

/** How a table with some delimiter would be cut: where its header is, and where its data ends. */
function tableCutting({ head, isWhole, lines, bounds, options }: Sample, delimiter: string): Plan {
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
  const names = filled(row).slice(0, MOST_COLUMNS);
  const known = mean(names, (name) => headingRole(name) !== undefined);
  if (mostly(below, ({ cells }) => cells.length === 1)) return false;
  if (depth < 0) return known > 0.5 || names.some(namesWords);
  if (depth > 0) return names.some(namesWords) && (isUnlike(row, below) || (known > 0.5 && names.every(startsCapital)));
  // "term, a part of the school year" is an entry, and so is "word" in a grid of words.
  const isGrid = startsLowerCase(names[2] ?? "") && names.every(isWord) && nearlyAll(below.flatMap(filled), isWord);
  const mayBeEntries = isGrid || names.some((name) => /^(?:an?|the|to) /i.test(name));
  const hasWords = names.some((name) => headingRole(name) === "word") && !mayBeEntries;
  return known > 0.5 || hasWords || (known === 0.5 && names.every(startsCapital)) || isUnlike(row, below);
}

/** A header in unknown words still shows: as text above numbers, capitals above lower case, or names above lists. */
function isUnlike(row: Row, below: readonly Row[]): boolean {
  const [names, words] = [filled(row), below.flatMap(filled)];
  const columns = columnsOf(below, row.cells).filter(({ heading }) => heading);
  const isAbove = (test: (cell: string) => boolean) => columns.some(({ cells }) => nearlyAll(cells, test));
  const isUneven = columns.some(({ cells }) => cells.length < below.length - 1) && !columns.some((c) => c.hasGaps);
  const areNames = mean(names, namesGroup) - mean(words, namesGroup) > 0.5;
  const areGroups = mostly(words, isWord) && (isUneven || areNames) && !names.some((name) => words.includes(name));
  return isAbove(isNumber) || (names.every(startsCapital) && (isAbove(startsLowerCase) || areGroups));
}

/** A spreadsheet's last row may sum or count the rest. The word "total", with no figure or its own, is an entry. */
function endsInTotal(rows: readonly Row[]): boolean {
  const [above, last] = [rows.slice(0, -1), rows.at(-1)];
  if (!last || !/^(?:grand )?(?:totals?|sum):?$/i.test(filled(last)[0] ?? "")) return false;
  const sumOf = (i: number) => above.reduce((sum, { cells }) => sum + (Number(cells[i]) || 0), 0);
  const isShort = mostly(above, (row) => filled(row).length > filled(last).length);
  return last.cells.some((cell, i) => isNumber(cell) && (isShort || Number(cell) === sumOf(i)));
}
