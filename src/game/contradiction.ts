import type { HangmanError } from "../basics/error.ts";
import { isWord, splitLetters } from "../words/letters.ts";
import { agreeOn } from "../words/pattern.ts";
import type { WordList } from "../words/word-list.ts";
import { typedRefusal } from "./typed-refusals.ts";

/** A message names at most this many places. A longer list is no easier to check than the pattern itself. */
const MOST_PLACES_NAMED = 3;

/** The refusal for a typed position that no word of its shape fits. It names the simplest cause that applies. */
export function contradiction(
  list: WordList,
  shape: string,
  pattern: string,
  guesses: readonly string[],
): HangmanError {
  const shown = splitLetters(pattern).flatMap((letter, place) => (isWord(letter) ? [{ letter, place }] : []));
  const foreign = shown.find(({ letter }) => !list.alphabet.includes(letter));
  if (foreign) return typedRefusal("no-fit-foreign-letter", { pattern, letter: foreign.letter });

  const words = list.wordsOfShape(shape).map(splitLetters);
  const hasShown = (word: string[], { letter, place }: (typeof shown)[number]) => word[place] === letter;
  const alike = words.filter((word) => shown.every((each) => hasShown(word, each)));
  if (alike.length === 0) {
    const clash = factsNeededToRuleOut(words, shown, hasShown);
    if (clash.length > MOST_PLACES_NAMED) return typedRefusal("no-fit-many-places", { pattern });
    const places = clash.map(({ letter, place }) => ({ letter, place: place + 1 }));
    return typedRefusal("no-fit-places", { pattern, places });
  }

  const example = ([word]: string[][]) => list.withAccents(word!.join(""));
  const hiddenRepeat = (word: string[]) => shown.find(({ letter }) => !agreeOn(letter, pattern, word.join("")));
  const fitting = alike.filter((word) => !hiddenRepeat(word));
  if (fitting.length === 0) {
    const { letter } = hiddenRepeat(alike[0]!)!;
    return typedRefusal("no-fit-hidden-repeat", { pattern, word: example(alike), letter });
  }

  const missed = [...new Set(guesses)].filter((guess) => !shown.some(({ letter }) => letter === guess));
  const letters = factsNeededToRuleOut(fitting, missed, (word, letter) => !word.includes(letter));
  return typedRefusal("no-fit-missed-letters", { pattern, word: example(fitting), count: fitting.length, letters });
}

/** Reduces facts that together rule out every word, by dropping each one that is not needed for that. */
function factsNeededToRuleOut<Fact>(
  words: readonly string[][],
  facts: readonly Fact[],
  holds: (word: string[], fact: Fact) => boolean,
): readonly Fact[] {
  return facts.reduceRight((kept, fact) => {
    const others = kept.filter((each) => each !== fact);
    return words.some((word) => others.every((each) => holds(word, each))) ? kept : others;
  }, facts);
}
