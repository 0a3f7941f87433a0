import { isWord } from "../../words/letters.ts";
import type { WordListOptions } from "../../words/word-list.ts";
import { namesWords, plainHeading } from "./headings.ts";
import { type Line, share, survey, tokens, unwrapped } from "./layout.ts";

const MAX_TITLE_LINES = 4;

/** How many of the first lines are a title. A lone word counts as one only if something marks it so. */
export function countTitleLines(lines: readonly Line[], { name = "", column = "" }: WordListOptions): number {
  // A spreadsheet of one column has no delimiter, but it may have a heading.
  const first = unwrapped(lines[0]?.text ?? "");
  if (/\.[ct]sv$/i.test(name) && namesWords(first)) return 1;
  if (column !== "" && plainHeading(first) === plainHeading(column) && column !== "all") return 1;

  const top = lines.slice(0, Math.min(MAX_TITLE_LINES, lines.length - 1));
  const underline = top.findIndex(({ text }) => /^[-=_*~]{3,}$/.test(text));
  if (underline >= 0) return underline + 1;

  const blockEnd = top.findIndex((line, index) => lines[index + 1]!.number > line.number + 1) + 1;
  if (blockEnd > 0 && top.slice(0, blockEnd).every(({ text }) => readsAsTitle(text, lines.slice(blockEnd), true)))
    return blockEnd;
  return top[0] && readsAsTitle(top[0].text, lines.slice(1), false) ? 1 : 0;
}

function readsAsTitle(text: string, below: readonly Line[], isSetApart: boolean): boolean {
  if (text.endsWith(":")) return true;
  const rest = survey(below);
  const parts = tokens(text);
  const standsOut = /^\p{Lu}/u.test(text) && share(rest, (line) => /^\p{Ll}/u.test(line.text)) === 1;
  const mentionsList = parts.some((part) => namesWords(part) || /^(?:list|week|unit)$/i.test(part));
  if (parts.length === 1) return mentionsList && (standsOut || isSetApart);
  if (share(rest, (line) => /\s/.test(line.text)) < 0.5) return isSetApart;
  const isOnlyWords = (line: string) => tokens(line).every(isWord);
  const isUnlikeTheRest = !isOnlyWords(text) && share(rest, (line) => isOnlyWords(line.text)) === 1;
  return isSetApart ? standsOut || mentionsList || isUnlikeTheRest : standsOut && (mentionsList || isUnlikeTheRest);
}
