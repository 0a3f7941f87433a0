import { isWord } from "../letters.ts";
import { namesWords } from "./headings.ts";
import { type Line, share, survey } from "./layout.ts";

const MAX_TITLE_LINES = 4;

/** How many of the first lines are a title. A lone word counts as one only if something marks it so. */
export function countTitleLines(lines: readonly Line[]): number {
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
  const tokens = text.split(/\s+/);
  const standsOut = /^\p{Lu}/u.test(text) && share(rest, (line) => /^\p{Ll}/u.test(line.text)) === 1;
  const mentionsList = tokens.some((token) => namesWords(token) || /^(?:list|week|unit)$/i.test(token));
  if (tokens.length === 1) return mentionsList && (standsOut || isSetApart);
  if (share(rest, (line) => /\s/.test(line.text)) < 0.5) return isSetApart;
  const isOnlyWords = (line: string) => line.split(/\s+/).every(isWord);
  const isUnlikeTheRest = !isOnlyWords(text) && share(rest, (line) => isOnlyWords(line.text)) === 1;
  return isSetApart ? standsOut || mentionsList || isUnlikeTheRest : standsOut && (mentionsList || isUnlikeTheRest);
}
