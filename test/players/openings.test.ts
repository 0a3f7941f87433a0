import { expect, test } from "vitest";
import { searchOpenings } from "../../scripts/build-openings.ts";
import { bundledWordList, createWordList, fairMisses, hint, newGame, Solver } from "../../src/index.ts";
import { OPENINGS } from "../../src/players/openings-table.ts";
import { BUNDLED_NAMES } from "../../src/words/bundled.ts";
import { play } from "../support/games.ts";

const common = await bundledWordList();

test.each(BUNDLED_NAMES.filter((name) => name !== "themes"))(
  "the search agrees with the stored openings of %s",
  async (name) => {
    const list = await bundledWordList(name);
    expect(OPENINGS[name]).toEqual({ fingerprint: list.fingerprint, lengths: searchOpenings(list) });
  },
);

test("fair and the first perfect hint need no search", () => {
  const solver = new Solver();
  expect(fairMisses(common, 6, solver)).toEqual({ misses: 12, unproven: false });
  const advice = hint(newGame(common, { length: 6, misses: 8 }), { strategy: "perfect", solver });
  expect(advice).toMatchObject({ par: 11, proven: true });
  expect(solver.nodes).toBe(0);
});

test("another pool is searched, even if its list has the same name", () => {
  const parOf = (game) => hint(game, { strategy: "perfect" }).par;
  const settings = { length: 3, misses: 8 };
  expect(parOf(newGame(common, { ...settings, leftOut: common.words(3).slice(1) }))).toBe(0);
  expect(parOf(newGame(createWordList(["bat", "cat"], { name: "common" }), settings))).toBe(1);
  expect(parOf(play(newGame(common, settings), "aeio"))).toBeLessThan(12);
});
