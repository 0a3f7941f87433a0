import { HangmanError } from "../../basics/error.ts";
import { quoted } from "../../basics/text.ts";
import { isWord } from "../../words/letters.ts";
import { namesWords } from "./headings.ts";
import { type Layout, type Line, mostly, tokens } from "./layout.ts";
import { hasMarker, withoutMarker } from "./markers.ts";
import { groupIn } from "./rows.ts";

const DEFINITION = /[-–]\s|[:=—→]|->|\s[-([]|\s(?:n|v|adj|adv)\.\s/;
const COUNT = /\s\(?\d[\d.,]*\)?$/;
const CAPITALS_THEN_TEXT = /^\p{Lu}{2,}\s(?=.*\p{Ll})/u;
const WIDE_GAP = /\s{2,}/;

/** A layout in which each line holds something besides its words. */
export interface Glossary extends Layout {
  entriesOf(text: string): string[];
}

/** Whether lines are typed as a list or a glossary, so that their commas are only punctuation. */
export function isTypedByHand(lines: readonly Line[]): boolean {
  const hasDelimiter = (text: string) => /[,;\t|]/.test(text);
  return mostly(lines, (line) => {
    const text = withoutMarker(line);
    if (DEFINITION.test(text) && !hasDelimiter(before(DEFINITION, text))) return true;
    if (hasMarker(line) && (!hasDelimiter(text) || groupIn(text))) return true;
    return /^[^\s,;|]+ +\d[\d.,]*$/.test(text);
  });
}

/** The lines come without their list markers. */
export function findGlossary(lines: readonly Line[], column: string | undefined): Glossary | undefined {
  const headwords = (separator: RegExp, rest = "definition"): Glossary => ({
    name: `a word and its ${rest} on each line`,
    entriesOf: (text) => [before(separator, text)],
  });
  if (mostly(lines, (text) => DEFINITION.test(text))) return findLabelledGroups(lines, column) ?? headwords(DEFINITION);
  if (mostly(lines, (text) => groupIn(text) !== undefined))
    return { name: "groups of words", entriesOf: (text) => groupIn(text) ?? [text] };
  if (mostly(lines, (text) => COUNT.test(text) && tokens(text).length <= 4)) return headwords(/\s\(?\d/, "count");
  if (lines.length === 1) return undefined;
  if (mostly(lines, (text) => / /.test(text.split(WIDE_GAP)[1] ?? ""))) return headwords(WIDE_GAP);
  return mostly(lines, (text) => CAPITALS_THEN_TEXT.test(text)) ? headwords(/\s/) : undefined;
}

/** "Week 1: cat, dog" lists words under a label. "Big: large, huge, vast" may do that, or define the first. */
function findLabelledGroups(lines: readonly Line[], column: string | undefined): Glossary | undefined {
  const labelOf = (text: string) => before(DEFINITION, text).trim();
  const groupOf = (text: string) => groupIn(text.slice(before(DEFINITION, text).length).replace(DEFINITION, "")) ?? [];
  if (column === "1" || !mostly(lines, (text) => groupOf(text).length > 0)) return undefined;

  const name = "groups of words, each after a label";
  if (column === "all") return { name, entriesOf: (text) => [labelOf(text), ...groupOf(text)] };
  if (column === "2" || !mostly(lines, (text) => isWord(labelOf(text)) && !namesWords(labelOf(text)))) {
    return { name, entriesOf: (text) => (groupOf(text).length > 0 ? groupOf(text) : [text]) };
  }
  if (!mostly(lines, (text) => groupOf(text).length > 2)) return undefined;
  const { number, text } = lines[0]!;
  throw new HangmanError(
    "unclear-column",
    `line ${number}, ${quoted(text)}, could be a word with its meanings or a label with its words; name column 1 or 2`,
  );
}

function before(separator: RegExp, text: string): string {
  return text.split(separator, 1)[0] ?? "";
}
