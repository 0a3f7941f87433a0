// Finds things in whatever a program prints. Which of them is the board is for `style.ts` to learn.
import { BLANK } from "../words/pattern.ts";

/** Something that looks like a pattern. It may be a gallows, a rule or a line of debug output. */
export interface Sighting {
  readonly pattern: string;
  /** What stands on either side of it and how it is spaced: the same wherever one `print` is behind it. */
  readonly frame: string;
  /** It has a space after each blank but none after a letter, so it will close up as it fills. */
  readonly isUneven: boolean;
}

/** What is known of the game when a text is read. */
export interface Context {
  /** How the program writes a blank. */
  readonly blank: string;
  readonly words: readonly string[];
  readonly length: number;
  readonly guessed: readonly string[];
  /** The wordings of lines on which a whole word is no pattern. */
  readonly debugLines?: ReadonlySet<string>;
}

/** Letters and blanks with nothing between them. */
interface Chunk {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** Stands in a frame for a number or a word of the dictionary, as beside each family in debug output. */
const DATA = "#";
/** What may part the places of a pattern: `_ a _`, `['_', 'a', '_']`, `|_|a|_|`. */
const GAP = /^[ \t,'"|[\]()]{1,4}$/;
/** A pattern may run on into a few words such as "is" or "a", but a longer run is a list of letters. */
const MOST_STRAYS = 3;
const LONGEST_LINE = 2000;

function linesOf(text: string, blank: string): string[] {
  const lowered = text.toLowerCase();
  const plain = blank === BLANK ? lowered : lowered.replaceAll(BLANK, "~").replaceAll(blank, BLANK);
  return plain.split(/[\r\n]+/).map((line) => line.slice(-LONGEST_LINE));
}

/** The patterns of the game's length, in the order printed; or those of any other length. */
export function sightings(text: string, context: Context, fit: "right" | "wrong" = "right"): Sighting[] {
  return linesOf(text, context.blank).flatMap((line) =>
    runsIn(line, context)
      .flatMap((run) => (fit === "right" ? windowsOf(run, context.length) : [run]))
      .filter((chunks) => (joined(chunks).length === context.length) === (fit === "right"))
      .map((chunks) => ({
        pattern: joined(chunks),
        frame: frameOf(line, chunks, context),
        isUneven: chunks.length > 1 && chunks.length < context.length,
      })),
  );
}

const joined = (chunks: readonly Chunk[]) => chunks.map(({ text }) => text).join("");

function runsIn(line: string, context: Context): Chunk[][] {
  const { guessed, words, debugLines } = context;
  const runs: Chunk[][] = [];
  for (const { 0: text, index: start } of line.matchAll(/[\p{L}\d_]+/gu)) {
    const isPlaces = text.length === 1 || text.includes(BLANK) || [...text].every((each) => guessed.includes(each));
    if (!isPlaces || /\d/.test(text)) continue;
    if (words.includes(text) && debugLines?.has(wordingOf(line, context))) continue;
    const chunk = { text, start, end: start + text.length };
    const run = runs.at(-1);
    if (run && GAP.test(line.slice(run.at(-1)!.end, start))) run.push(chunk);
    else runs.push([chunk]);
  }
  return runs;
}

/** The stretches of a run that could be the pattern: one chunk, or several that leave out no blank. */
function windowsOf(run: readonly Chunk[], length: number): Chunk[][] {
  const whole = run.filter(({ text }) => text.length === length).map((chunk) => [chunk]);
  if (whole.length > 0) return whole;
  // Blanks drawn as a gallows beside a spaced pattern are no part of it.
  const places = run.filter(({ text }) => !text.includes(BLANK + BLANK));
  if (places.length > length + MOST_STRAYS) return [];
  return places.flatMap((_, from) => {
    const to = places.findIndex((_, last) => joined(places.slice(from, last + 1)).length === length) + 1;
    const outside = joined([...places.slice(0, from), ...places.slice(to)]);
    return to > 0 && !outside.includes(BLANK) ? [places.slice(from, to)] : [];
  });
}

function frameOf(line: string, chunks: readonly Chunk[], context: Context): string {
  const before = labelsIn(line.slice(0, chunks[0]!.start), context).at(-1) ?? "";
  const after = labelsIn(line.slice(chunks.at(-1)!.end), context)[0] ?? "";
  return `${before}|${chunks.length > 1 ? "spaced" : "close"}|${after}`;
}

export const closedUp = (frame: string): string => frame.replace("|spaced|", "|close|");

export const isListed = ({ frame }: Sighting): boolean => frame.includes(DATA);

/** The parts of a line that stay the same from turn to turn, with a mark for each that does not. */
function labelsIn(line: string, { words, guessed }: Context): string[] {
  const unpatterned = line.replace(new RegExp(`_ [${guessed.join("")}]+\\b`, "g"), BLANK);
  return (unpatterned.match(/[\p{L}\d_]+/gu) ?? [])
    .map((token) => (/\d/.test(token) || words.includes(token) ? DATA : token))
    .filter((token) => token === DATA || (token.length > 1 && !token.includes(BLANK)));
}

const wordingOf = (line: string, context: Context) =>
  labelsIn(line, context)
    .filter((label) => label !== DATA)
    .join(" ");

/** The wording of the last line that has any. */
export function promptOf(text: string, context: Context): string {
  const lines = linesOf(text, context.blank);
  return wordingOf(lines.findLast((line) => wordingOf(line, context)) ?? "", context);
}

/** The numbers, each under its line's wording and its place there. One that cannot be told from another is NaN. */
export function numbersIn(text: string, context: Context): Map<string, number> {
  const numbers = new Map<string, number>();
  for (const line of linesOf(text, context.blank)) {
    for (const [place, digits] of (line.match(/\d+/g) ?? []).entries()) {
      const key = `${wordingOf(line, context)} ${place}`;
      numbers.set(key, numbers.has(key) || !/\p{L}/u.test(key) ? Number.NaN : Number(digits));
    }
  }
  return numbers;
}

/** The words of the dictionary that a text spells out, spaced or not, each with the wording of its line. */
export function namings(text: string, context: Context): { word: string; wording: string }[] {
  const lines = linesOf(text, context.blank);
  return context.words.flatMap((word) => {
    const spelled = new RegExp(`(?<![a-z])${[...word].join(" ?")}(?![a-z])`);
    return lines.filter((line) => spelled.test(line)).map((line) => ({ word, wording: wordingOf(line, context) }));
  });
}

const FAREWELL = /play again|replay|(another|new) (game|round)|game over|you (have )?(w[io]n|los[et])|\bhung\b|hanged/i;
const YES_OR_NO = /\by(es)? ?(\/|or) ?no?\b/i;
const WAY_OUT = /to (exit|quit|close)/i;
const PAUSE = /^(?!.*(guess|letter|type)).*\b(press|hit) \W?(enter|return|(a|any) key)/i;

export const saysFarewell = (text: string): boolean => FAREWELL.test(text);

/** The last two signs may also be a question in the middle of a game. */
export const soundsOver = (text: string): boolean => [FAREWELL, YES_OR_NO, WAY_OUT].some((sign) => sign.test(text));

/** It waits for a yes or a key, which would swallow a guess. */
export const asksAside = (text: string): boolean => [YES_OR_NO, PAUSE].some((sign) => sign.test(lastLine(text)));

/** The last line that is not empty, as printed. */
export const lastLine = (text: string): string => text.trimEnd().split("\n").at(-1)!;
