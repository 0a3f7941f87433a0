// The plans that are worth trying. Nothing is chosen here: that is the measure's job.
import { isWord } from "../../words/letters.ts";
import { DELIMITERS } from "../extract/delimited.ts";
import { cutInTwo, SEPARATORS } from "../extract/layouts.ts";
import { hasMarker, type TextLine, withoutMarker } from "../extract/lines.ts";
import { named, type Plan } from "../plan.ts";
import type { Sample } from "./sample.ts";
import { isList, mean, mostly, tokens } from "./signs.ts";
import { tableCutting } from "./table.ts";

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
  for (const [delimiter, look] of Object.entries(GLOSSARY_LINES)) {
    offer({ layout: "glossary", ...bounds, delimiter }, (text) => {
      const [word, rest] = look.test(text) ? cutInTwo(text, named(SEPARATORS, delimiter, "delimiter")) : [""];
      return rest !== undefined && !/[,;\t|]/.test(word);
    });
  }
  cuttings.push([{ layout: "lines", ...bounds, stops }, 1], [{ layout: "plain", literal: true }, 0]);
  // A line of several words counts double.
  offer({ layout: "separated", ...bounds }, (text) => 2 * Number(/^[^:,;]*[,;\t|،、，；]./.test(text)));
  offer(
    { layout: "spaced", ...bounds, word: "all", stops },
    (text) => /\s/.test(text) && !/[,;|] |\t\S+ | \S+\t/.test(text),
  );

  const wanted = cuttings.filter(([plan]) => plan.layout === (layout ?? plan.layout));
  const shown = wanted.filter(([, share]) => share > (layout ? 0 : 1 / 3)).map(([plan]) => plan);
  return shown[0] ? shown : [wanted[0]?.[0] ?? { layout: "table", ...bounds, delimiter: "," }];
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
