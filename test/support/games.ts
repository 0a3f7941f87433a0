import fc from "fast-check";
import { createWordList, greedyHost, guess, newGame } from "../../src/index.ts";

export const listOf = (words, options = {}) => createWordList(words.split(" "), options);

export const start = (words, misses = 8, seed = "") => {
  const list = listOf(words);
  return newGame(list, { length: list.lengths[0], misses, seed });
};

/** Plays the letters until they run out or the game ends. */
export function play(game, letters, host = greedyHost) {
  return [...letters].reduce(
    (before, letter) => (before.status === "playing" ? guess(before, letter, host) : before),
    game,
  );
}

export function playOut(game, guesser, host) {
  return game.status === "playing" ? playOut(guess(game, guesser(game).letter, host), guesser, host) : game;
}

/** Words that are a few changes away from a few stems: many near twins and repeated letters. */
export function similarWords({ letters = "abcdefghij", most = 24, longest = 5 } = {}) {
  const letter = fc.constantFrom(...letters);
  return fc.integer({ min: 2, max: longest }).chain((length) => {
    const stem = fc.array(letter, { minLength: length, maxLength: length });
    const change = fc.array(fc.tuple(fc.nat(length - 1), letter), { maxLength: 2 });
    return fc
      .tuple(
        fc.array(stem, { minLength: 1, maxLength: 3 }),
        fc.array(change, { minLength: Math.ceil(most / 3), maxLength: most, size: "max" }),
      )
      .map(([stems, changes]) =>
        changes.map((edits, index) =>
          edits.reduce((word, [place, by]) => word.with(place, by), stems[index % stems.length]).join(""),
        ),
      );
  });
}

/** A new game on such words, with an order in which to guess their letters. */
export function smallGames(options = {}) {
  const letters = [...(options.letters ?? "abcdefghij")];
  return fc
    .tuple(
      similarWords(options),
      fc.integer({ min: 1, max: 7 }),
      fc.string(),
      fc.shuffledSubarray(letters, { minLength: letters.length }),
    )
    .map(([words, misses, seed, order]) => ({ game: start(words.join(" "), misses, seed), order }));
}

export function codeOf(work) {
  try {
    work();
  } catch (error) {
    return error.code ?? error;
  }
  return "no error";
}
