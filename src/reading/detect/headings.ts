// The style of the lines that divide a list into groups.
import { type HEADING_STYLES, isHeading, type TextLine, withoutMarker } from "../extract/lines.ts";
import { LONGEST_PHRASE, mean, mostly, startsCapital, startsLowerCase, TITLE_LINES, tokens } from "./evidence.ts";
import { mentionsList } from "./vocabulary.ts";

type Style = keyof typeof HEADING_STYLES;

interface Section {
  readonly heading: string;
  readonly items: string[];
}

interface Division {
  /** Those that have items. */
  readonly sections: readonly Section[];
  /** The lines before the first heading, and the headings with nothing below them. */
  readonly strays: number;
  /** A line in lower case, among headings that start with a capital, is more likely a word. */
  readonly areCasedAlike: boolean;
}

/** The plainest first. A style that an entry could have by chance needs more to show that it is meant. */
const IS_MEANT: Record<Style, (division: Division) => boolean> = {
  colon: () => true,
  framed: () => true,
  underlined: (division) => isTidy(division) && division.sections.every(({ heading }) => startsCapital(heading)),
  hash: ({ sections, strays }) => strays < sections.flatMap(({ items }) => items).length,
  numbered: (division) => isTidy(division) && areNumberedAlike(division.sections.map(({ heading }) => heading)),
  unmarked: (division) => isWellFilled(division) && division.areCasedAlike,
  outdented: isWellFilled,
  capital: (division) => isWellFilled(division) && division.sections.every(({ items }) => items.every(startsLowerCase)),
  capitals: (division) => isWellFilled(division) && division.strays === 0,
};

export function findHeadings(lines: readonly TextLine[]): Style | undefined {
  return (Object.keys(IS_MEANT) as Style[]).find((style) => {
    const division = divide(lines, style);
    const { sections } = division;
    // One phrase below each is a word with its clue.
    const areCards =
      sections.every(({ items }) => items.length === 1) &&
      mostly(sections, ({ items }) => /^[^,]+ [^,]+$/.test(items[0]!));
    const areShort = mostly(sections, ({ heading }) => tokens(heading).length <= LONGEST_PHRASE);
    return (
      new Set(sections.map(({ heading }) => heading)).size > 1 && areShort && !areCards && IS_MEANT[style](division)
    );
  });
}

/** Whether only letter case sets the headings apart, so that they may be words after all. */
export function isDoubtful(style: string | undefined): boolean {
  return style === "capital" || style === "capitals";
}

function isTidy({ strays }: Division): boolean {
  return strays <= TITLE_LINES;
}

function isWellFilled(division: Division): boolean {
  const sizes = division.sections.map(({ items }) => items.length);
  return isTidy(division) && (sizes.every((size) => size > 1) || mean(sizes, Number) > 2);
}

/** "Week 1" and "Week 2", but not "Apollo 13" and "Area 51". */
function areNumberedAlike(headings: readonly string[]): boolean {
  return headings.every(mentionsList) || new Set(headings.map((heading) => tokens(heading)[0])).size === 1;
}

function divide(lines: readonly TextLine[], style: Style): Division {
  const before: string[] = [];
  const all: Section[] = [];
  for (const line of lines) {
    if (isHeading(line, style)) all.push({ heading: line.text.trim(), items: [] });
    else if (!line.isComment) (all.at(-1)?.items ?? before).push(withoutMarker(line.text));
  }
  const sections = all.filter(({ items }) => items.length > 0);
  return {
    sections,
    // A comment with nothing below it is only a comment.
    strays: before.length + (style === "hash" ? 0 : all.length - sections.length),
    areCasedAlike: new Set(all.map(({ heading }) => startsLowerCase(heading))).size === 1,
  };
}
