// The plans that are worth trying. Nothing is chosen here: that is the measure's job.
import { isWord } from "../../words/letters.ts";
import { DELIMITERS } from "../extract/delimited.ts";
import { cutInTwo, SEPARATORS } from "../extract/layouts.ts";
import { hasMarker, type TextLine, withoutMarker } from "../extract/lines.ts";
import type { Plan } from "../plan.ts";
import type { Sample } from "./sample.ts";
import { isList, mean, mostly, tokens } from "./signs.ts";
import { tableCutting } from "./table.ts";

/** A way to cut the page into rows, and the share of the lines that show it. */
type Cutting = readonly [plan: Plan, share: number];

/** For each of a glossary's separators, what the start of a line looks like if it is meant. */
const GLOSSARY_LINES: Record<keyof typeof SEPARATORS, RegExp> = {
  space: /^\S+ (?:an?|the|to) \S+ \S/,
  mark: /./,
  count: /^\S+(?: \S+){0,2}\s+\(?\d[\d.,]*\)?$/,
  gap: /\S\s{2,}\S+ \S/,
  capitals: /^\p{Lu}{2}/u,
  script: /./,
};

/** The cuttings that more than a third of the lines show, or those of the layout that was asked for. */
export function cuttingsOf(sample: Sample, layout: string | undefined): Plan[] {
  const { head, bounds, body } = sample;
  const texts = body.map(({ text }) => (bounds.marked ? withoutMarker(text) : text.trim()));
  const stops = mostly(texts, (text) => text.endsWith(".")) || undefined;
  // People type "cat, dog" under headings and after bullets, and one line of words is no table.
  const areLists =
    mostly(texts, isList) && (texts.length === 1 || (head.includes(", ") && (bounds.marked ?? bounds.headings)));
  const tables = Object.keys(DELIMITERS).filter((delimiter) => delimiter === "," || head.includes(delimiter));
  const cuttings: Cutting[] = [
    ...tables.map((delimiter): Cutting => {
      const plan = head.includes(delimiter) ? tableCutting(sample, delimiter) : { layout: "table", delimiter };
      return [plan, plan.header ? 1 : areLists ? 0 : mean(texts, (text) => text.includes(delimiter))];
    }),
    [{ layout: "cards", ...bounds, marked: bounds.marked && "some", clue: 1 }, Number(holdsCards(body))],
    ...Object.entries(GLOSSARY_LINES).map(([delimiter, look]): Cutting => {
      const isCut = (text: string) => {
        const [word, rest] = look.test(text) ? cutInTwo(text, SEPARATORS[delimiter as keyof typeof SEPARATORS]) : [""];
        return rest !== undefined && !/[,;\t|]/.test(word);
      };
      return [{ layout: "glossary", ...bounds, delimiter }, mean(texts, isCut)];
    }),
    [{ layout: "lines", ...bounds, stops }, 1],
    [{ layout: "separated", ...bounds }, Math.min(1, 2 * mean(texts, (text) => /^[^:,;]*[,;\t|،、，；]./.test(text)))],
    [
      { layout: "spaced", ...bounds, word: "all", stops },
      mean(texts, (text) => /\s/.test(text) && !/[,;|] |\t\S+ | \S+\t/.test(text)),
    ],
    [{ layout: "plain", literal: true }, 0],
  ];
  const wanted = cuttings.filter(([plan]) => plan.layout === (layout ?? plan.layout));
  const shown = wanted.filter(([, share]) => share > (layout ? 0 : 1 / 3)).map(([plan]) => plan);
  // A header settles that the lines are a table, whatever punctuation its cells hold.
  const headed = shown.filter(({ header }) => header);
  return headed[0] ? headed : shown[0] ? shown : [wanted[0]![0]];
}

/** Whether words and clues take turns. One line out of step would make words of all the clues below it. */
function holdsCards(body: readonly TextLine[]): boolean {
  const words = body.filter((_, i) => i % 2 === 0);
  const isCard = ({ text, isAfterGap }: TextLine, i: number) => {
    const clue = body[2 * i + 1];
    if (!clue || clue.isAfterGap || /,|:./.test(withoutMarker(text))) return false;
    const isSetBelow = clue.text.search(/\S/) > text.search(/\S/) || (hasMarker(text) && !hasMarker(clue.text));
    return isSetBelow || (isWord(text.replace(/[*:]/g, "")) && tokens(clue.text).length > (isAfterGap ? 1 : 2));
  };
  return words.length > 1 && mean(words, isCard) > 0.8;
}
