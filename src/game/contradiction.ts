import { grouped, quoted } from "../basics/text.ts";
import { isWord, splitLetters } from "../words/letters.ts";
import { agreeOn } from "../words/pattern.ts";
import type { WordList } from "../words/word-list.ts";

/** More than this are no easier to check than the pattern itself. */
const MOST_PLACES_NAMED = 3;

/** What it is in a typed position that rules out all the words of its shape. The plainest cause comes first. */
export function contradiction(list: WordList, shape: string, pattern: string, guesses: readonly string[]): string {
  const shown = splitLetters(pattern).flatMap((letter, place) => (isWord(letter) ? [{ letter, place }] : []));
  const foreign = shown.find(({ letter }) => !list.alphabet.includes(letter));
  if (foreign) return `${quoted(foreign.letter)} is not a letter of its alphabet`;

  const words = list.wordsOfShape(shape).map(splitLetters);
  const hasShown = (word: string[], { letter, place }: (typeof shown)[number]) => word[place] === letter;
  const alike = words.filter((word) => shown.every((each) => hasShown(word, each)));
  if (alike.length === 0) {
    const clash = fewestToRuleOut(words, shown, hasShown);
    if (clash.length > MOST_PLACES_NAMED) return "none has those letters in those places";
    return `none of that length has ${clash.map(({ letter, place }) => `${quoted(letter)} in place ${place + 1}`).join(" and ")}`;
  }

  const example = ([word]: string[][]) => quoted(list.withAccents(word!.join("")));
  const hiddenRepeat = (word: string[]) => shown.find(({ letter }) => !agreeOn(letter, pattern, word.join("")));
  const fitting = alike.filter((word) => !hiddenRepeat(word));
  if (fitting.length === 0) {
    const { letter } = hiddenRepeat(alike[0]!)!;
    return `${example(alike)} has another ${quoted(letter)}, and a guessed letter is shown in all of its places`;
  }

  const missed = [...new Set(guesses)].filter((guess) => !shown.some(({ letter }) => letter === guess));
  const culprits = fewestToRuleOut(fitting, missed, (word, letter) => !word.includes(letter)).map(quoted);
  const subject =
    fitting.length === 1
      ? `the only one like it, ${example(fitting)},`
      : `each of the ${grouped(fitting.length)} like it, such as ${example(fitting)},`;
  const last = culprits.pop();
  const letters = culprits.length === 0 ? `${last}, which was` : `${culprits.join(", ")} or ${last}, which were`;
  return `${subject} has ${letters} guessed and not shown`;
}

/** Drops each fact that the others can do without. */
function fewestToRuleOut<Fact>(
  words: readonly string[][],
  facts: readonly Fact[],
  holds: (word: string[], fact: Fact) => boolean,
): readonly Fact[] {
  return facts.reduceRight((kept, fact) => {
    const others = kept.filter((each) => each !== fact);
    return words.some((word) => others.every((each) => holds(word, each))) ? kept : others;
  }, facts);
}
