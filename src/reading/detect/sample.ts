// The first lines of a page, and where a typed list lies in them: below titles, between headings, above the close of a
// letter. Every candidate shares these bounds. Titles and prose show by being of another kind than the list's lines.
import { orRefusal } from "../../basics/error.ts";
import { isWord } from "../../words/letters.ts";
import type { Page } from "../decode/text.ts";
import { listed, tokens, unwrapped } from "../extract/cells.ts";
import { CUTS } from "../extract/layouts.ts";
import { eachLine, HEADING_STYLES, hasMarker, isHeading, type Row, type TextLine } from "../extract/lines.ts";
import type { ReadOptions } from "../notice.ts";
import { named, type Plan } from "../plan.ts";
import { isList, isSentence, mean, mostly, nearlyAll, repeats, startsCapital, startsLowerCase } from "./signs.ts";
import { GREETING, hasHeading, mentionsList, namesWords, SIGN_OFF } from "./vocabulary.ts";

export const ignore = () => {};
export const SAMPLE_LINES = 1000;
/** This limit is for a file that is one long line. */
const SAMPLE_CHARACTERS = 100_000;
/** Titles, or a letter's opening and close, take no more lines than this. */
export const LONGEST_PREAMBLE = 20;

export type Sample = ReturnType<typeof sampleOf>;
type LineKind = "item" | "row" | "defined" | "word" | "sentence" | "phrase";
type Line = TextLine & { readonly kind: LineKind };

/** A line without its quotation marks, and without the empty cells that a spreadsheet adds. */
const bare = ({ text }: TextLine) => unwrapped(text.replace(/(?<![,;])[,;]+$/, ""));
const isProse = (text: string) => isSentence(text) || SIGN_OFF.test(text);

/** `lines` are those of the `head` without its comments, and `body` those within the bounds. */
export function sampleOf({ text, sheet }: Page, options: ReadOptions) {
  const firstLines = text.slice(0, SAMPLE_CHARACTERS).split(/\r\n?|\n/, SAMPLE_LINES);
  const isWhole = firstLines.length < SAMPLE_LINES && text.length <= SAMPLE_CHARACTERS;
  const head = firstLines.join("\n");
  const all: TextLine[] = [];
  eachLine(head, (line) => all.push(line));
  const headings = Object.keys(HEADING_STYLES).find((style) => dividesIntoGroups(all, style));
  const lines = all
    .filter((line) => !line.isComment && !isHeading(line, headings) && bare(line) !== "")
    .map((line) => ({ ...line, kind: kindOf(bare(line)) }));
  const kind = dominantKind(lines);
  // A spreadsheet's first line is often a heading, and the option `column` may name it.
  const isSheet = sheet !== undefined || /\.[ct]sv$/i.test(options.name ?? "");
  const isEntry = (line: Line, i: number) =>
    !hasHeading([line.text], options.column) && !isTitle(line, lines.slice(i + 1), kind, isSheet);
  const start = Math.max(0, lines.slice(0, LONGEST_PREAMBLE).findIndex(isEntry));
  const end = isWhole ? lines.findIndex((_, i) => i > start && startsClosing(lines, i, start, kind)) : -1;
  const body = lines.slice(start, end < 0 ? undefined : end);
  const bounds = {
    from: start > 0 ? body[0]!.number : undefined,
    to: end < 0 ? undefined : body.at(-1)!.number,
    // One heading is a title at the top, but further down it starts a group.
    headings: headings ?? (kind === "word" && body.slice(1, -1).some(HEADING_STYLES.colon) ? "colon" : undefined),
    marked: findMarking(body),
  };
  return { options, head, isWhole, lines: all.filter((line) => !line.isComment), bounds, body };
}

/** What is wrong with the file is for extraction to say, since a head may end anywhere. */
export function rowsOf(head: string, plan: Plan): Row[] {
  const rows: Row[] = [];
  orRefusal(() => named(CUTS, plan.layout, "layout")(head, plan, ignore, (row) => rows.push(row)));
  return rows;
}

/** The plainest style is asked first. One that an entry could have by chance needs more to show that it is meant. */
function dividesIntoGroups(lines: readonly TextLine[], style: string): boolean {
  const content = lines.filter((line) => !line.isComment || isHeading(line, style));
  const marks = content.map((line) => isHeading(line, style));
  const headings = content.filter((_, i) => marks[i] && marks[i + 1] === false).map(({ text }) => text.trim());
  const items = content.filter((_, i) => !marks[i]).map(({ text }) => text);
  if (new Set(headings).size < 2 || mean(headings, isProse) >= 0.5) return false;
  // One word or phrase below each is a word with its clue.
  const areCut = mostly(items, (item) => ["row", "defined"].includes(kindOf(item.trim())));
  if (["colon", "framed", "hash"].includes(style)) return items.length >= 1.2 * headings.length || areCut;
  // Above the first heading there may be the list's title, and a line about it.
  const strays = marks.indexOf(true) + content.length - items.length - headings.length;
  const areCasedAlike = style === "outdented" || !content.some(({ text }, i) => marks[i] && startsLowerCase(text));
  if (strays > (style === "capitals" ? 0 : 2) || !areCasedAlike) return false;
  // "Week 1" and "Week 2", but not "Apollo 13" and "Area 51".
  if (style === "numbered") return repeats(headings.map((text) => tokens(text)[0]!));
  return items.length >= 2 * headings.length && (style !== "capital" || !mostly(items, startsCapital));
}

function kindOf(line: string): LineKind {
  if (hasMarker(line)) return "item";
  if (/^[^\s,;|:]+$/.test(line)) return "word";
  if (/\t|\||[,;]\S/.test(line) || isList(line.split(/:|words[^,:]{0,20} are /).at(-1)!)) return "row";
  if (/[:=—]\s*\S|\s[-–]\s/.test(line)) return "defined";
  return isSentence(line) ? "sentence" : "phrase";
}

/** In a short letter the prose has more lines than the list, so a line counts for the entries that it would give. */
function dominantKind(lines: readonly Line[]): LineKind | undefined {
  const weightOf = (line: Line) =>
    line.kind === "row" ? listed(line.text).length : isProse(line.text) || isSetOff(line) ? 1 / 4 : 1;
  const shareOf = (kind: LineKind) => mean(lines, (line) => line.kind === kind && weightOf(line));
  return [...new Set(lines.map(({ kind }) => kind))].sort((a, b) => shareOf(a) - shareOf(b)).at(-1);
}

function isSetOff(line: TextLine): boolean {
  return ["colon", "underlined", "framed"].some((style) => isHeading(line, style)) || GREETING.test(line.text);
}

/** A line is a title if its signs add up to 2. So "New York" above "ox" is an entry, and "Week 3" is a title. */
function isTitle(line: Line, below: readonly Line[], kind: LineKind | undefined, isSheet: boolean): boolean {
  const text = bare(line);
  const entries = below.filter((each) => each.kind === kind);
  if (entries.length > 0 && isSetOff(line) && mean(below, isSetOff) < 1 / 3) return true;
  if (entries.length === 0 || line.kind === "item" || (line.kind === "row" && kind === "row")) return false;
  const standsOut = startsCapital(text) && nearlyAll(entries, (each) => /^\P{L}*\p{Ll}/u.test(each.text));
  const isAboveHeader = startsCapital(below[0]!.text) && namesWords(below[0]!.text);
  const isSetApart = below.find((each) => each.isAfterGap || each === entries[0])!.isAfterGap;
  const signs: [boolean, number][] = [
    [kind === "item" && entries.length > 1, 2],
    [isSheet && kind === "word" && (isAboveHeader || namesWords(text) || (standsOut && isWord(text))), 2],
    [mentionsList(text) && startsCapital(text), 1.5],
    [isSetApart && !(entries.length > 1 && nearlyAll(below, (each) => each.isAfterGap)), 1.5],
    [line.kind === "sentence" && kind !== "sentence" && line.isAfterGap, 1],
    [standsOut, 1],
    [line.kind !== kind, kind === "word" || (kind === "phrase" && line.kind === "word") ? 0.5 : 1],
  ];
  return signs.reduce((sum, [isSeen, weight]) => sum + (isSeen ? weight : 0), 0) >= 2;
}

/** Whether a line starts a footnote, or the close of a letter. */
function startsClosing(lines: readonly Line[], index: number, start: number, kind: LineKind | undefined): boolean {
  const line = lines[index]!;
  if (index < lines.length - LONGEST_PREAMBLE || line.kind === "row" || line.kind === "defined") return false;
  // In a bare list of words or phrases, "Thank you" is an entry. In a letter, it and the name below look like two.
  const isBare = kind === "word" || kind === "phrase" || kind === "sentence";
  if (lines.slice(index + 1).filter((each) => each.kind === kind).length > (isBare ? 2 : 0)) return false;
  if (kind !== "item" && line.text.startsWith("* ")) return lines.some(({ text }) => text.endsWith("*"));
  const isNote = line.kind !== kind && (line.kind === "sentence" || (line.kind === "phrase" && !isBare));
  const mayClose = line.isAfterGap ? !isBare || (kind === "word" && start > 0) : lines[index - 2]?.kind === "item";
  return (SIGN_OFF.test(line.text) || isNote) && (mayClose || GREETING.test(lines[0]!.text));
}

/** Nearly half will do, since each item may have a line of its own below it. */
function findMarking(body: readonly Line[]): Plan["marked"] {
  const items = body.filter(({ kind }) => kind === "item").map(({ text }) => text);
  const others = body.filter(({ kind }) => kind !== "item");
  // "12 Angry Men" and "28 Days Later" start with numbers that do not count from 1.
  const areOwnNumbers = mostly(items, (text) => /^\d+ \p{L}+( \p{L}+)+$/u.test(text)) && !items[0]!.startsWith("1 ");
  if (items.length <= 0.45 * body.length || areOwnNumbers) return undefined;
  return others.length > 0 && mean(others, ({ text }) => isWord(text) || isList(text)) < 0.5 ? "all" : "some";
}
