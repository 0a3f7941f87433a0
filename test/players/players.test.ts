import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  bundledWordList,
  createWordList,
  eliminateGuesser,
  familiesOf,
  frequencyGuesser,
  hint,
  honestHost,
  newGame,
  perfectGuesser,
  perfectHost,
  Solver,
  slyHost,
} from "../../src/index.ts";
import { allowedMisses } from "../../src/players/difficulty.ts";
import { play, playOut, smallGames, start } from "../support/games.ts";
import { families, letterRows, unprunedSearch } from "../support/reference.ts";

const common = await bundledWordList();
const hurried = () => new Solver({ limit: () => () => true });
const seeds = (count) => Array.from({ length: count }, (_, seed) => String(seed));

test("the guessers and the perfect host choose as defined", () => {
  fc.assert(
    fc.property(smallGames(), ({ game, order }) => {
      const solver = new Solver();
      const { par, worstCase } = unprunedSearch();
      for (const { before, letter, pattern } of play(game, order, perfectHost(solver)).moves) {
        const words = before.pool.words();
        const harm = (family) => Math.min(before.missesLeft, Number(family.miss) + par(family.words));
        expect(pattern).toBe(families(words, before.pattern, letter).sort((a, b) => harm(b) - harm(a))[0].pattern);

        const commonest = letterRows(before).sort((a, b) => b.inWords - a.inWords || a.worstLeft - b.worstLeft);
        const sharpest = letterRows(before).sort((a, b) => a.worstLeft - b.worstLeft || b.inWords - a.inWords);
        expect(frequencyGuesser(before).letter).toBe(commonest[0].letter);
        expect(eliminateGuesser(before).letter).toBe(sharpest[0].letter);
        expect(hint(before).letters).toEqual(sharpest);
        const perfect = commonest.find((row) => worstCase(words, row.letter) === par(words));
        expect(perfectGuesser(solver)(before).letter).toBe(perfect.letter);
        expect(hint(before, { strategy: "perfect", solver }).letters).toEqual([
          perfect,
          ...commonest.filter((row) => row !== perfect),
        ]);
      }
    }),
    { numRuns: 200 },
  );
});

describe.each([3, 5, 8])("the perfect guesser on the common words of %i letters", (length) => {
  const solver = new Solver();
  const game = newGame(common, { length, misses: 30 });
  const par = solver.par(game.pool).high;

  test("never exceeds par, whatever the word", () => {
    const worst = (position) => {
      if (position.pool.size === 1) return 0;
      const { letter } = perfectGuesser(solver)(position);
      const guessed = [...position.guessed, letter];
      return Math.max(
        ...familiesOf(position, letter).map(
          ({ pool, pattern, miss }) => Number(miss) + worst({ list: common, pool, pattern, guessed }),
        ),
      );
    };
    expect(worst(game)).toBe(par);
  });

  test("takes exactly par against the perfect host, so fair is just enough", () => {
    const { misses } = allowedMisses("fair", common, length, solver);
    const end = (allowed) =>
      playOut(newGame(common, { length, misses: allowed }), perfectGuesser(solver), perfectHost(solver));
    expect(end(30).missesLeft).toBe(30 - par);
    expect([end(misses).status, end(misses - 1).status]).toEqual(["won", "lost"]);
  });
});

test("out of time, every perfect choice is marked unproven", () => {
  const list = createWordList(common.words(7));
  const game = newGame(list, { length: 7, misses: 12 });
  expect(play(game, "e", perfectHost(hurried())).moves[0].unproven).toBe(true);
  expect(hint(game, { strategy: "perfect", solver: hurried() }).proven).toBe(false);
  expect(allowedMisses("fair", list, 7, hurried()).unproven).toBe(true);
});

test("the honest host keeps the word that it drew, and any word can be drawn", () => {
  const games = seeds(40).map((seed) => start("cat cot dog", 26, seed));
  for (const game of games) expect(play(game, "acdgot", honestHost).pattern).toBe(game.currentWord);
  expect(new Set(games.map((game) => game.currentWord)).size).toBe(3);
});

describe("the sly host", () => {
  const missRate = (misses) =>
    seeds(2000).filter((seed) => play(start("bat cat hat dog", misses, seed), "a", slyHost).moves[0].miss).length /
    2000;

  test("weighs families by their size squared", () => expect(missRate(8)).toBeCloseTo(0.1, 1));
  test("takes the last life if it can", () => expect(missRate(1)).toBe(1));
});
