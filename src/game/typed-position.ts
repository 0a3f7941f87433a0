import { HangmanError } from "../basics/error.ts";
import { quoted } from "../basics/text.ts";
import { isWord } from "../words/letters.ts";
import { BLANK, maskOf } from "../words/pattern.ts";
import { checkLength, type WordList } from "../words/word-list.ts";
import { familiesOf } from "./families.ts";
import { openingPosition, type Position, positionAfter } from "./position.ts";

/**
 * The position of a game played elsewhere, as people type it: blanks as `_`, `.`, `?`, `-` or `*`,
 * any case, with or without separators. The pattern's letters count as guessed.
 * @throws {HangmanError} if either cannot be read, or no word fits.
 */
export function readPosition(list: WordList, typedPattern: string, typedGuesses = ""): Position {
  const places = readPattern(list, typedPattern);
  const pattern = places.join("");
  const shown = places.filter((place) => place !== BLANK);
  checkLength(places.length, list.lengths, "no-word-fits");

  let position = openingPosition(list, places.length);
  for (const letter of new Set([...shown, ...readLetters(list, typedGuesses)])) {
    const mask = maskOf(letter, pattern);
    const family = familiesOf(position, letter).find((each) => maskOf(letter, each.pattern) === mask);
    if (!family) throw new HangmanError("no-word-fits", `no word of the list fits ${pattern} with those guesses`);
    position = positionAfter(position, letter, family);
  }
  return position;
}

/** Letters typed in a row, with or without separators. */
export function readLetters(list: WordList, typed: string): string[] {
  const letters = list.spelling.read(typed.replace(/[\s,;/|.'"[\]-]/g, ""));
  const stray = letters.find((letter) => !isWord(letter));
  if (stray) throw new HangmanError("bad-letter", `${quoted(stray)} among the guesses is not a letter`);
  return letters;
}

export function readPattern(list: WordList, typed: string): string[] {
  // Phones turn three dots into an ellipsis and two hyphens into a dash.
  const plain = typed.replaceAll("…", "...").replaceAll("—", "--").replace(/[\s,]/g, "");
  const places = list.spelling.read(plain.replace(/[.?*–-]/g, BLANK));
  const stray = places.find((place) => place !== BLANK && !isWord(place));
  if (stray === undefined && places.length > 0) return places;
  const cause = stray ? `${quoted(stray)} is neither a letter nor a blank` : "the pattern is empty";
  throw new HangmanError("bad-pattern", `${cause}; write a pattern such as _e__e_`);
}
