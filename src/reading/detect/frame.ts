// Where a typed list lies in its text: below titles, between headings, above the close of a letter.
import { isWord } from "../../words/letters.ts";
import { HEADING_STYLES, hasMarker, isHeading, type TextLine } from "../extract/lines.ts";
import type { Plan } from "../plan.ts";
import { isList, LONGEST_PREAMBLE, MOST, mostly, SIGNATURE_LINES, share } from "./evidence.ts";
import { findHeaderLine } from "./header.ts";
import { findHeadings } from "./headings.ts";
import { kindOf, type Look, lookOf } from "./look.ts";
import { countTitles, type Setting } from "./titles.ts";
import { isGreeting, isSignOff } from "./vocabulary.ts";

export type Frame = Pick<Plan, "from" | "to" | "headings" | "marked">;

export function findFrame(all: readonly TextLine[], setting: Setting): Frame {
  const headings = findHeadings(all);
  const lines = all.filter((line) => !line.isComment && !isHeading(line, headings));
  if (lines.length === 0) return {};
  const look = lookOf(lines);
  const titles = lines.slice(0, countTitles(lines, look, setting));
  const rest = lines.slice(titles.length);
  const body = setting.isWhole ? withoutClosing(rest, look, titles) : rest;
  // One heading is a title at the top, but further down it starts a group.
  const hasLoneHeading = look.kind === "word" && body.slice(1, -1).some(HEADING_STYLES.colon);
  return {
    from: titles.length > 0 ? body[0]!.number : undefined,
    to: body.length < rest.length ? body.at(-1)!.number : undefined,
    headings: headings ?? (hasLoneHeading ? "colon" : undefined),
    marked: findHeaderLine(body, setting.options) ? undefined : findMarking(body),
  };
}

/** Cuts off a footnote, or the close of a letter. */
function withoutClosing(lines: readonly TextLine[], look: Look, titles: readonly TextLine[]): readonly TextLine[] {
  const isLetter = titles.some(({ text }) => isGreeting(text.trim()));
  // In a bare list of words or phrases, "Thank you" is an entry. Elsewhere a name below it looks like one.
  const isBare = ["word", "phrase", "sentence"].includes(look.kind);
  const mayClose = !isBare || isLetter || (look.kind === "word" && titles.length > 0);
  const hasFootnotes = look.kind !== "item" && lines.some(({ text }) => text.trim().endsWith("*"));

  const start = lines.findIndex((line, i) => {
    if (i === 0 || i < lines.length - LONGEST_PREAMBLE) return false;
    const kind = kindOf(line);
    const entriesBelow = look.lines.filter(({ number }) => number > line.number).length;
    if (hasFootnotes && kind === "item" && line.text.startsWith("*")) return entriesBelow === 0;
    const isProse = isSignOff(line.text)
      ? kind !== "defined"
      : kind !== look.kind && (kind === "sentence" || (kind === "phrase" && line.isAfterGap && !isBare));
    const standsApart = line.isAfterGap || isLetter || (!isBare && !look.kindsWithin.has(kind));
    return mayClose && isProse && standsApart && entriesBelow <= (isBare ? SIGNATURE_LINES : 0);
  });
  return start < 0 ? lines : lines.slice(0, start);
}

/** Half will do, since each item may have a line of its own below it. */
function findMarking(body: readonly TextLine[]): Frame["marked"] {
  const texts = body.map(({ text }) => text.trim());
  const unmarked = texts.filter((text) => !hasMarker(text));
  if (unmarked.length > MOST * body.length || startWithOwnNumbers(texts.filter(hasMarker))) return undefined;
  const areProse = unmarked.length > 0 && share(unmarked, (text) => isWord(text) || isList(text)) < MOST;
  return areProse ? "all" : "some";
}

/** "12 Angry Men" and "28 Days Later": phrases after bare numbers that do not count up. */
function startWithOwnNumbers(texts: readonly string[]): boolean {
  const numbers = texts.map((text) => Number.parseInt(text, 10));
  const steps = numbers.slice(1).map((number, i) => number - numbers[i]!);
  return mostly(texts, (text) => /^\d+ \p{L}+( \p{L}+)+$/u.test(text)) && !mostly(steps, (step) => step === 1);
}
