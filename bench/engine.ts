import assert from "node:assert/strict";
import { createWordList, eliminateGuesser, greedyHost, guess, newGame, type WordList } from "evil-hangman";
import { milliseconds, report, steadyMilliseconds } from "./measure.ts";

/** The textbook method: a Map from pattern strings to word arrays. */
function largestFamily(words: readonly string[], pattern: string, letter: string): string[] {
  const families = new Map<string, string[]>();
  for (const word of words) {
    let key = "";
    for (let place = 0; place < word.length; place++) key += word[place] === letter ? letter : pattern[place];
    const family = families.get(key);
    if (family) family.push(word);
    else families.set(key, [word]);
  }
  return [...families.values()].reduce((a, b) => (b.length > a.length ? b : a));
}

export function benchEngine(list: WordList): void {
  const length = list.lengths.includes(8) ? 8 : list.lengths[0]!;
  const words = list.words(length);
  const game = newGame(list, { length, misses: 8 });
  const letter = list.alphabet.includes("e") ? "e" : list.alphabet[0]!;
  assert.equal(guess(game, letter, greedyHost).pool.size, largestFamily(words, game.pattern, letter).length);

  const compare = (work: string, ours: () => unknown, baseline: () => unknown) => {
    const [fast, slow] = [steadyMilliseconds(ours), steadyMilliseconds(baseline)];
    report(
      work,
      `${(slow / fast).toFixed(0)}× the baseline (${fast.toFixed(3)} ms against ${slow.toFixed(1)} ms)`,
      "30×",
    );
  };
  console.log(`${words.length} words of ${length} letters`);
  compare(
    "One greedy answer",
    () => guess(game, letter, greedyHost),
    () => largestFamily(words, game.pattern, letter),
  );
  compare(
    "The hint table",
    () => eliminateGuesser(game),
    () => list.alphabet.map((each) => largestFamily(words, game.pattern, each).length),
  );
  const unindexed = createWordList(words, { keepAccents: true });
  report(
    "Indexing them, once",
    `${milliseconds(() => eliminateGuesser(newGame(unindexed, { length, misses: 8 }))).toFixed(0)} ms`,
  );
}
