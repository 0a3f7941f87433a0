import { expect, test } from "vitest";
import { arena } from "../../src/analysis/arena.ts";
import { bundledWordList, createWordList, frequencyGuesser, honestHost, newGame, Solver } from "../../src/index.ts";
import { playOut } from "../support/games.ts";

const common = await bundledWordList();
const match = (list, settings) => [...arena(list, { misses: 8, games: 20, seed: "1", ...settings }, new Solver())];

test.each([4, 9])(
  "at %i letters the perfect guesser's worst case is par, against the honest and the perfect host",
  (length) => {
    const par = new Solver().par(newGame(common, { length, misses: 1 }).pool).high;
    const results = match(common, { length, misses: 2, hosts: ["honest", "perfect"], guessers: ["perfect"] });
    expect(results.map(({ games, worstMisses }) => [games, worstMisses])).toEqual([
      [common.words(length).length, par],
      [1, par],
    ]);
  },
);

test("sharing the honest host's work gives what playing each word would", () => {
  const list = createWordList(common.words(3).slice(0, 150));
  const game = newGame(list, { length: 3, misses: 30 });
  const misses = list
    .words()
    .map((currentWord) => 30 - playOut({ ...game, currentWord }, frequencyGuesser, honestHost).missesLeft);
  expect(match(list, { length: 3, misses: 4, hosts: ["honest"], guessers: ["frequency"] })[0]).toMatchObject({
    wins: misses.filter((count) => count < 4).length,
    meanMisses: misses.reduce((a, b) => a + b) / 150,
    worstMisses: Math.max(...misses),
  });
});

test("the sly host's games are seeded, and run past the loss", () => {
  const sly = (seed) => match(common, { length: 4, misses: 3, seed, hosts: ["sly"], guessers: ["eliminate"] })[0];
  expect(sly("1")).toEqual(sly("1"));
  expect(sly("1").meanMisses).not.toBe(sly("2").meanMisses);
  expect(sly("1").worstMisses).toBeGreaterThan(3);
});
