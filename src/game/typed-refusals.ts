import { HangmanError, refusalsOf } from "../basics/error.ts";
import { grouped, printable, quoted } from "../basics/text.ts";
import { describeMissingLength } from "../words/refusals.ts";

/** A letter of a pattern. Its place counts from 1. */
interface PlacedLetter {
  readonly letter: string;
  readonly place: number;
}

/** Why a typed position is refused. This table is apart from `refusals.ts` so that the first screen need not load it. */
export const TYPED_REFUSALS = {
  "pattern-empty": () => badPattern("the pattern is empty"),
  "pattern-has-symbol": ({ symbol }: { symbol: string }) =>
    symbol === "/"
      ? new HangmanError("bad-pattern", '"/" breaks the words of a phrase; use --phrases, on a list that has phrases')
      : badPattern(`${quoted(symbol)} is neither a letter nor a blank`),
  "guesses-have-symbol": ({ symbol }: { symbol: string }) =>
    new HangmanError("bad-letter", `${quoted(symbol)} among the guesses is not a letter`),
  "shown-and-missed": ({ letter }: { letter: string }) =>
    new HangmanError("no-word-fits", `${quoted(letter)} is in the pattern, so it cannot be a missed letter too`),
  "no-fit-length": ({ length, lengths }: { length: number; lengths: readonly number[] }) =>
    new HangmanError("no-word-fits", describeMissingLength(length, lengths)),
  "no-fit-shape": ({ shape }: { shape: string }) =>
    new HangmanError("no-word-fits", `no word or phrase of the list has the shape ${printable(shape)}`),
  "no-fit-foreign-letter": ({ pattern, letter }: { pattern: string; letter: string }) =>
    noFit(pattern, `${quoted(letter)} is not a letter of its alphabet`),
  "no-fit-many-places": ({ pattern }: { pattern: string }) => noFit(pattern, "none has those letters in those places"),
  "no-fit-places": ({ pattern, places }: { pattern: string; places: readonly PlacedLetter[] }) => {
    const named = places.map(({ letter, place }) => `${quoted(letter)} in place ${place}`);
    return noFit(pattern, `none of that length has ${named.join(" and ")}`);
  },
  "no-fit-hidden-repeat": ({ pattern, word, letter }: { pattern: string; word: string; letter: string }) =>
    noFit(pattern, `${quoted(word)} has another ${quoted(letter)}, and a guessed letter is shown in all of its places`),
  /** `count` words fit the pattern, `word` among them, but each has one of the missed `letters`. */
  "no-fit-missed-letters": (values: { pattern: string; word: string; count: number; letters: readonly string[] }) => {
    const { pattern, word, count } = values;
    const subject =
      count === 1
        ? `the only one like it, ${quoted(word)},`
        : `each of the ${grouped(count)} like it, such as ${quoted(word)},`;
    const others = values.letters.map(quoted);
    const last = others.pop();
    const letters = others.length === 0 ? `${last}, which was` : `${others.join(", ")} or ${last}, which were`;
    return noFit(pattern, `${subject} has ${letters} guessed and not shown`);
  },
};

export const typedRefusal = /* @__PURE__ */ refusalsOf(TYPED_REFUSALS);

function badPattern(cause: string): HangmanError {
  return new HangmanError("bad-pattern", `${cause}; write a pattern such as _e__e_`);
}

function noFit(pattern: string, cause: string): HangmanError {
  return new HangmanError("no-word-fits", `no word of the list fits ${pattern}: ${cause}`);
}
