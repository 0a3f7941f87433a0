import { needString } from "../basics/arguments.ts";
import { plainMarks } from "../words/entry.ts";
import { isWord, splitLetters } from "../words/letters.ts";
import { agreeOn, BLANK, countBlanks, shapeOf } from "../words/pattern.ts";
import { needList, type WordList } from "../words/word-list.ts";
import { contradiction } from "./contradiction.ts";
import { split } from "./families.ts";
import { openingPosition, type Position, positionAfter } from "./position.ts";
import { typedRefusal } from "./typed-refusals.ts";

const OTHER_BLANKS = /[.?*–-]/g;

/**
 * The position of a game played elsewhere, as people type it: blanks as `_`, `.`, `?`, `-` or `*`,
 * any case, with or without separators. The pattern's letters count as guessed.
 * On a list with phrases, words break at `/` or at a gap, and beside `_` the other marks stand for themselves.
 * @throws {HangmanError} if either cannot be read, or no word fits. The message then names the contradiction.
 */
export function readPosition(
  list: WordList,
  typedPattern: string,
  typedGuesses: string | readonly string[] = "",
): Position {
  needList(list);
  const pattern = readPattern(list, typedPattern);
  const shown = splitLetters(pattern).filter((place) => isWord(place));
  const guesses = readLetters(list, Array.isArray(typedGuesses) ? typedGuesses.join(" ") : (typedGuesses as string));

  const shape = listedShape(list, shapeOf(pattern));
  let position = openingPosition(list, shape);
  for (const letter of new Set([...shown, ...guesses])) {
    const family = split(position, letter).find((each) => agreeOn(letter, pattern, each.pattern));
    if (!family) throw contradiction(list, shape, pattern, guesses);
    position = positionAfter(position, letter, family);
  }
  return position;
}

/** Reads letters that were typed in a row, with or without separators. */
export function readLetters(list: WordList, typed: string): string[] {
  needString(typed, "the guesses");
  const letters = typed.split(/[\s,;/|.'"[\]-]+/).flatMap((run) => list.spelling.read(run));
  const stray = letters.find((letter) => !isWord(letter));
  if (stray) throw typedRefusal("guesses-have-symbol", { symbol: stray });
  return letters;
}

/** Rewrites a typed pattern in the game's own form, such as `_e__e_`. */
export function readPattern(list: WordList, typed: string): string {
  needString(typed, "the pattern");
  // Phones turn three dots into an ellipsis and two hyphens into a dash.
  const plain = typed.replaceAll("…", "...").replaceAll("—", "--").trim();
  const { phrases } = list.options;
  const places = list.spelling.read(phrases ? asPhrase(list, plain) : asWord(plain));
  const stray = phrases ? undefined : places.find((place) => place !== BLANK && !isWord(place));
  if (stray === undefined && places.length > 0) return places.join("");
  throw stray ? typedRefusal("pattern-has-symbol", { symbol: stray }) : typedRefusal("pattern-empty");
}

function asWord(typed: string): string {
  return typed.replace(/[\s,]/g, "").replace(OTHER_BLANKS, BLANK);
}

/** Marks such as `-` are read as blanks, unless the text has a `_` or is a whole entry of the list, such as "x-ray". */
function asPhrase(list: WordList, typed: string): string {
  const literal = withBreaks(typed);
  const places = list.spelling.read(literal);
  const isEntry = () => list.words(places.filter((place) => isWord(place)).length).includes(places.join(""));
  return typed.includes(BLANK) || isEntry() ? literal : withBreaks(typed.replace(OTHER_BLANKS, BLANK));
}

function withBreaks(typed: string): string {
  const parts = plainMarks(typed)
    .split(/\s*\/\s*|\s{2,}/)
    .filter(Boolean);
  const isSpacedOut = parts.every((part) => part.split(/\s/).every((each) => splitLetters(each).length === 1));
  return parts.map((part) => part.replace(/\s/g, isSpacedOut ? "" : " ")).join(" ");
}

/**
 * Finds the list's shape for a typed one. A typed `/` has become a space by now, so a space also matches a phrase's own
 * `/`.
 */
function listedShape(list: WordList, typed: string): string {
  const length = countBlanks(typed);
  if (!list.lengths.includes(length)) throw typedRefusal("no-fit-length", { length, lengths: list.lengths });
  const shapes = list.shapes(length);
  const shape = shapes.includes(typed) ? typed : shapes.find((each) => each.replaceAll("/", " ") === typed);
  if (shape !== undefined) return shape;
  throw typedRefusal("no-fit-shape", { shape: typed });
}
