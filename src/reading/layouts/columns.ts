import { HangmanError } from "../../basics/error.ts";
import { quoted } from "../../basics/text.ts";
import { isWord } from "../../words/letters.ts";
import { mentionsWords, namesOtherData, namesWords, plainHeading } from "./headings.ts";
import { survey } from "./layout.ts";
import type { Row } from "./rows.ts";

type Header = readonly string[] | undefined;

const COLUMNS_LISTED = 8;

export function columnLabel(index: number, header: Header): string {
  const heading = header?.[index];
  return heading ? `${index + 1} (${quoted(heading)})` : String(index + 1);
}

/** The index of the column that the user named or numbered. */
export function findColumn(column: string, header: Header, body: readonly Row[]): number {
  const indices = columnIndices(body);
  const named = header?.findIndex((heading) => plainHeading(heading) === plainHeading(column)) ?? -1;
  const index = named >= 0 ? named : Number(column) - 1;
  if (indices.includes(index)) return index;
  throw new HangmanError(
    "unclear-column",
    `there is no column ${quoted(column)}; the file has ${listed(indices, header, body)}`,
  );
}

/** The column of words: by its heading, or else by its content. A real doubt is the user's to settle. */
export function chooseColumn(header: Header, body: readonly Row[]): { index: number; isGuess: boolean } {
  const indices = columnIndices(body);
  const headed = (test: (heading: string) => boolean) => indices.filter((index) => test(header?.[index] ?? ""));
  const named = [headed(namesWords), headed(mentionsWords)].find((found) => found.length > 0);
  if (named?.length === 1) return { index: named[0]!, isGuess: headed(mentionsWords).length > 1 };

  const rows = survey(body);
  const distinctWords = (index: number) => new Set(rows.map(({ cells }) => cells[index] ?? "").filter(isWord)).size;
  const withWords = named ?? headed((heading) => !namesOtherData(heading)).filter((index) => distinctWords(index) > 0);
  const most = Math.max(0, ...withWords.map(distinctWords));
  const [first = 0, ...others] = withWords.filter((index) => distinctWords(index) > most / 2);
  // Words come before their hints, and some hints are single words.
  if (!named && others.every((index) => distinctWords(index) < 0.8 * distinctWords(first))) {
    return { index: first, isGuess: withWords.length > 1 };
  }
  throw new HangmanError(
    "unclear-column",
    `more than one column could hold the words: ${listed([first, ...others], header, body)}; name one, or "all"`,
  );
}

function columnIndices(body: readonly Row[]): number[] {
  const width = Math.max(0, ...survey(body).map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, index) => index);
}

function listed(indices: readonly number[], header: Header, body: readonly Row[]): string {
  return indices
    .slice(0, COLUMNS_LISTED)
    .map((index) => `column ${columnLabel(index, header ?? body[0]?.cells)}`)
    .join(", ");
}
