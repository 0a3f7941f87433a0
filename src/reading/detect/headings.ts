import { HEADING_STYLES, isHeading, type Line, withoutMarker } from "../extract/lines.ts";
import { LONGEST_PHRASE, mean, mostly, startsCapital, startsLowerCase, tokens } from "./evidence.ts";
import { mentionsList } from "./vocabulary.ts";

type Style = keyof typeof HEADING_STYLES;

interface Section {
  readonly heading: string;
  readonly items: string[];
}

/** Styles that an entry could have by chance need more to show that they are meant. */
const FURTHER_SIGN: Partial<Record<Style, (sections: readonly Section[]) => boolean>> = {
  underlined: (sections) => sections.every(({ heading }) => startsCapital(heading)),
  numbered: (sections) =>
    sections.every(({ heading }) => mentionsList(heading)) ||
    new Set(sections.map(({ heading }) => tokens(heading)[0])).size === 1,
  unmarked: haveSeveralItems,
  outdented: haveSeveralItems,
  capital: (sections) =>
    haveSeveralItems(sections) &&
    sections.every(({ heading, items }) =>
      items.every(/\p{Ll}/u.test(heading) ? startsLowerCase : (item) => /\p{Ll}/u.test(item)),
    ),
};

/** The style of the lines that divide a list into groups, if there are such. */
export function findHeadings(lines: readonly Line[]): Style | undefined {
  return (Object.keys(HEADING_STYLES) as Style[]).find((style) => {
    const { before, sections, headings } = divide(lines, style);
    const items = sections.flatMap((section) => section.items);
    // One phrase below each heading is a word with its clue.
    const areCards =
      items.length === sections.length && mostly(items, (item) => tokens(item).length > 1 && !item.includes(","));
    const isLoose = style in FURTHER_SIGN;
    return (
      new Set(sections.map(({ heading }) => heading)).size > 1 &&
      mostly(sections, ({ heading }) => tokens(heading).length <= LONGEST_PHRASE) &&
      !areCards &&
      // Only a title may come before the first heading, or have nothing below it.
      (!isLoose || (before <= 2 && headings <= sections.length + 2)) &&
      (style !== "hash" || before < items.length) &&
      (FURTHER_SIGN[style]?.(sections) ?? true)
    );
  });
}

function haveSeveralItems(sections: readonly Section[]): boolean {
  return sections.every(({ items }) => items.length > 1) || mean(sections, ({ items }) => items.length) > 2;
}

function divide(lines: readonly Line[], style: Style): { before: number; sections: Section[]; headings: number } {
  const sections: Section[] = [];
  let before = 0;
  for (const line of lines) {
    if (isHeading(line, style)) sections.push({ heading: line.text.trim(), items: [] });
    else if (line.isComment) continue;
    else if (sections.at(-1)?.items.push(withoutMarker(line.text)) === undefined) before++;
  }
  return { before, sections: sections.filter(({ items }) => items.length > 0), headings: sections.length };
}
