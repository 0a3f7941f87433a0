import { isWord } from "../../words/letters.ts";
import { unwrapped } from "../extract/cells.ts";
import { HEADING_STYLES, type TextLine, withoutMarker } from "../extract/lines.ts";
import type { ReadOptions } from "../notice.ts";
import { LONGEST_PREAMBLE, mostly, NEARLY_ALL, share, startsCapital, startsLowerCase } from "./evidence.ts";
import { findHeaderLine, hasHeading } from "./header.ts";
import { isPlainlyTitle, kindOf, type Look } from "./look.ts";
import { mentionsList, namesWords } from "./vocabulary.ts";

export interface Setting {
  /** The lines are the whole text, and not only its start. */
  readonly isWhole: boolean;
  /** From a spreadsheet, whose first line is often a heading. */
  readonly isSheet: boolean;
  readonly options: ReadOptions;
}

/** How many of the first lines are a title, or the opening of a letter. */
export function countTitles(lines: readonly TextLine[], look: Look, { isSheet, options }: Setting): number {
  const header = findHeaderLine(lines, options);
  const isDoubleSpaced = look.lines.length > 1 && share(lines, (line) => line.isAfterGap) > NEARLY_ALL;

  function isTitle(line: TextLine, index: number): boolean {
    const text = unwrapped(line.text);
    const kind = kindOf(line);
    const entries = look.lines.filter(({ number }) => number > line.number);
    const isAlone = (test: (other: TextLine) => boolean) => test(line) && !mostly(entries, test);

    // What settles it.
    if (entries.length === 0 || line === header) return false;
    if (index === 0 && hasHeading([text], options.column)) return true;
    if (isAlone(isPlainlyTitle) || isAlone(HEADING_STYLES.framed)) return true;
    if (kind === "item") return false;
    if (look.kind === "item" && entries.length > 1) return true;
    if (kind === "labelled" || (kind === "row" && look.kind === "row")) return false;

    // What only suggests it.
    const blockEnd = lines.slice(index + 1).find((other) => other.isAfterGap || other === entries[0]);
    const isSetApart = blockEnd?.isAfterGap === true && !isDoubleSpaced;
    const standsOut =
      startsCapital(text) && entries.every((each) => startsLowerCase(unwrapped(withoutMarker(each.text))));
    const namesList = mentionsList(text);
    if (look.kind !== "word") {
      const isProse = kind === "sentence" && look.kind !== "sentence";
      return [isSetApart, standsOut, namesList, isProse, !look.kindsWithin.has(kind)].filter(Boolean).length > 1;
    }
    // Among words, a title of one word looks like another of them, and a longer one like a phrase.
    if (!isWord(text)) return isSetApart || (namesList && startsCapital(text)) || (index > 0 && kind === "sentence");
    if (isSheet && index === 0 && (standsOut || namesWords(text))) return true;
    return namesList && (standsOut || isSetApart);
  }

  const firstEntry = lines.slice(0, LONGEST_PREAMBLE).findIndex((line, index) => !isTitle(line, index));
  return Math.max(0, firstEntry);
}
