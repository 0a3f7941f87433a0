// Where a typed list lies in its text: below titles, between headings, above the close of a letter.
import { isWord } from "../../words/letters.ts";
import { listed, unwrapped } from "../extract/cells.ts";
import { HEADING_STYLES, hasMarker, isHeading, type Line, withoutMarker } from "../extract/lines.ts";
import type { ReadOptions } from "../notice.ts";
import type { Plan } from "../plan.ts";
import {
  isList,
  isSentence,
  LONGEST_PREAMBLE,
  MOST,
  mostly,
  NEARLY_ALL,
  share,
  startsCapital,
  startsLowerCase,
  tokens,
} from "./evidence.ts";
import { findHeaderLine } from "./header.ts";
import { findHeadings } from "./headings.ts";
import { isGreeting, isSignOff, mentionsList, namesWords, plainHeading } from "./vocabulary.ts";

export type Frame = Pick<Plan, "from" | "to" | "headings" | "marked">;

interface Setting {
  readonly isWhole: boolean;
  /** From a spreadsheet, whose first line is often a heading. */
  readonly isSheet: boolean;
  readonly options: ReadOptions;
}

type Kind = "item" | "row" | "labelled" | "word" | "defined" | "sentence" | "phrase";

/** The kind of line that the list is made of, and what else occurs among such lines. */
interface Look {
  readonly kind: Kind;
  readonly kindsWithin: ReadonlySet<Kind>;
  readonly lines: readonly Line[];
}

export function findFrame(all: readonly Line[], setting: Setting): Frame {
  const headings = findHeadings(all);
  const lines = all.filter((line) => !line.isComment && !isHeading(line, headings));
  if (lines.length === 0) return {};
  const look = lookOf(lines);
  const start = countTitles(lines, look, setting);
  const isLetter = lines.slice(0, start).some(({ text }) => isGreeting(text.trim()));
  const end = lines.length - (setting.isWhole ? countClosing(lines.slice(start), look, isLetter) : 0);
  const body = lines.slice(start, end);
  return {
    from: start > 0 ? body[0]!.number : undefined,
    to: end < lines.length ? body.at(-1)!.number : undefined,
    // One heading is a title at the top, but further down it starts a group.
    headings: headings ?? (body.slice(1, -1).some(HEADING_STYLES.colon) && look.kind === "word" ? "colon" : undefined),
    marked: findHeaderLine(body, setting.options) ? undefined : findMarking(body),
  };
}

function kindOf({ text }: Line): Kind {
  const line = text.trim();
  if (hasMarker(line)) return "item";
  if (isList(line.split(/:|words are /).at(-1)!)) return /:|words are /.test(line) ? "labelled" : "row";
  if (/\S\t|\||[,;]\S/.test(text)) return "row";
  if (/[:=—]\s*\S|\s[-–]\s/.test(line)) return "defined";
  if (tokens(line).length === 1) return "word";
  return isSentence(line) ? "sentence" : "phrase";
}

function lookOf(lines: readonly Line[]): Look {
  const kinds = lines.map(kindOf);
  const weights = new Map<Kind, number>();
  lines.forEach((line, i) => {
    const kind = kinds[i]!;
    // A line counts for the entries that it would give. In a short letter, the prose has more lines than the list.
    const isProse = kind === "sentence" || isPlainlyTitle(line) || isSignOff(line.text);
    const weight = kind === "row" || kind === "labelled" ? listed(line.text).length : kind === "item" ? 2 : 1;
    weights.set(kind, (weights.get(kind) ?? 0) + (isProse ? weight / 4 : weight));
  });
  const [kind] = [...weights].reduce((best, each) => (each[1] >= best[1] ? each : best));
  return {
    kind,
    kindsWithin: new Set(kinds.slice(kinds.indexOf(kind), kinds.lastIndexOf(kind) + 1)),
    lines: lines.filter((_, i) => kinds[i] === kind),
  };
}

function isPlainlyTitle(line: Line): boolean {
  const text = line.text.trim();
  return HEADING_STYLES.colon(line) || HEADING_STYLES.underlined(line) || isGreeting(text) || text.includes("___");
}

function countTitles(lines: readonly Line[], look: Look, { isSheet, options }: Setting): number {
  const header = findHeaderLine(lines, options);
  const isDoubleSpaced = share(lines, (line) => line.isAfterGap) > NEARLY_ALL && look.lines.length > 1;

  function isTitle(line: Line, index: number): boolean {
    const text = unwrapped(line.text);
    const kind = kindOf(line);
    const others = look.lines.filter((other) => other.number > line.number);
    if (others.length === 0 || line === header) return false;
    if (index === 0 && options.column !== "all" && plainHeading(text) === plainHeading(options.column ?? "?"))
      return true;
    const isLike = (test: (other: Line) => boolean) => test(line) && !mostly(others, test);
    if (isLike(isPlainlyTitle) || isLike(HEADING_STYLES.framed)) return true;
    if (kind === "item" || (kind === "labelled" && look.kind !== "item")) return false;
    if (look.kind === "item" && others.length > 1) return true;
    if (kind === "row" && look.kind === "row") return false;

    const below = lines.slice(index + 1);
    const blockEnd = below.findIndex((other) => other.isAfterGap || look.lines.includes(other));
    const isSetApart = below[blockEnd]?.isAfterGap === true && !isDoubleSpaced;
    const standsOut =
      startsCapital(text) && others.every((other) => startsLowerCase(unwrapped(withoutMarker(other.text))));
    // A title of one word looks like any other word, and one of several words like a phrase among words.
    if (isWord(text) && look.kind === "word") {
      return (
        (isSheet && index === 0 && (standsOut || namesWords(text))) || (mentionsList(text) && (standsOut || isSetApart))
      );
    }
    if (look.kind === "word")
      return isSetApart || (startsCapital(text) && mentionsList(text)) || (index > 0 && kind === "sentence");
    const signs = [
      isSetApart,
      standsOut,
      mentionsList(text),
      !look.kindsWithin.has(kind),
      kind === "sentence" && kind !== look.kind,
    ];
    return signs.filter(Boolean).length > 1;
  }

  return Math.max(
    0,
    lines.slice(0, LONGEST_PREAMBLE).findIndex((line, index) => !isTitle(line, index)),
  );
}

function countClosing(lines: readonly Line[], look: Look, isLetter: boolean): number {
  // In a plain list, "Thank you" is an entry.
  const isPlain = ["word", "phrase", "sentence"].includes(look.kind) && !isLetter;
  const signOff = lines.findIndex(
    (line, i) =>
      i > 0 &&
      i >= lines.length - LONGEST_PREAMBLE &&
      isSignOff(line.text) &&
      (line.isAfterGap || isLetter) &&
      kindOf(line) !== "defined" &&
      kindOf(line) !== "row",
  );
  let end = signOff < 0 || isPlain ? lines.length : signOff;
  const isAside = (line: Line) => {
    const kind = kindOf(line);
    if (kind === look.kind) return false;
    // A footnote, such as "* a hard word".
    if (kind === "item") return line.text.startsWith("*") && lines.some(({ text }) => text.trim().endsWith("*"));
    const isProse = kind === "sentence" || (kind === "phrase" && line.isAfterGap);
    return !isPlain && isProse && (line.isAfterGap || isLetter || !look.kindsWithin.has(kind));
  };
  while (end > 1 && isAside(lines[end - 1]!)) end--;
  return lines.length - end;
}

/** Half will do, since each item may have a line of its own below it. */
function findMarking(body: readonly Line[]): Frame["marked"] {
  const unmarked = body.map(({ text }) => text.trim()).filter((text) => !hasMarker(text));
  if (unmarked.length > MOST * body.length) return undefined;
  return unmarked.length === 0 || share(unmarked, (text) => isWord(text) || isList(text)) >= MOST ? "some" : "all";
}
