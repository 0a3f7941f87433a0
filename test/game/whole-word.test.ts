import fc from "fast-check";
import { expect, test } from "vitest";
import { createWordList, greedyHost, guessWord, newGame, slyHost } from "../../src/index.ts";
import { codeOf, play, smallGames, start } from "../support/games.ts";

test("a word's letters are played until one rules it out", () => {
  const dodged = guessWord(start("cat cot cut dog"), "COT", greedyHost);
  expect([dodged.guessed, dodged.pattern, dodged.missesLeft]).toEqual([["c", "o"], "c__", 7]);
});

test("a hit in another place rules the word out for nothing", () => {
  const game = guessWord(start("bat cat ant"), "ant", greedyHost);
  expect([game.guessed, game.pattern, game.missesLeft]).toEqual([["a"], "_a_", 8]);
});

test("a word that cannot be dodged wins", () => {
  expect(guessWord(play(start("cat dog"), "d"), "cat", greedyHost).status).toBe("won");
});

test.each([
  ["cats", "bad-word"],
  ["dot", "bad-word"],
  ["cac", "bad-word"],
  ["c?t", "bad-letter"],
])("%s does not fit c__, and is refused", (word, code) => {
  expect(codeOf(() => guessWord(play(start("cat cot dog"), "c"), word, greedyHost))).toBe(code);
});

test.each(["don't go", "DON’T  GO", "dontgo"])("a phrase may be typed as %s", (typed) => {
  const game = newGame(createWordList(["don't go"], { phrases: true }), { length: 6, misses: 1 });
  expect(guessWord(game, typed, greedyHost)).toMatchObject({ status: "won", pattern: "don't go" });
});

test("it costs one miss at most, and either wins or rules the word out", () => {
  fc.assert(
    fc.property(smallGames(), fc.nat(3), fc.nat(), ({ game, order }, cut, pick) => {
      const before = play(game, order.slice(0, cut), slyHost);
      fc.pre(before.status === "playing");
      const word = before.pool.words()[pick % before.pool.size];
      const after = guessWord(before, word, slyHost);
      expect(before.missesLeft - after.missesLeft).toBeLessThanOrEqual(1);
      expect(after.pool.words().includes(word)).toBe(after.pattern === word);
      expect(play(before, after.guessed.slice(before.guessed.length), slyHost).pattern).toBe(after.pattern);
    }),
  );
});
