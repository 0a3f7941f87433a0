import { expect, test } from "vitest";
import { createWordList, fairMisses, hint, newGame, readPosition, review } from "../../src/index.ts";
import { play } from "../support/games.ts";

const list = createWordList(["hot dog", "hot pot", "hot cog", "rabbit", "Catch-22", "it’s"], { phrases: true });
const hotDog = newGame(list, { length: 6, misses: 8, shape: "___ ___" });

test("spaces, digits and punctuation are given, and only blanks count as length", () => {
  expect(list.lengths.map((length) => [length, list.shapes(length)])).toEqual([
    [3, ["__'_"]],
    [5, ["_____-22"]],
    [6, ["___ ___", "______"]],
  ]);
});

test("the seed draws a shape, weighted by its entries", () => {
  const patterns = Array.from({ length: 400 }, (_, seed) => newGame(list, { length: 6, misses: 8, seed }).pattern);
  expect(patterns.filter((pattern) => pattern === "______").length / 400).toBeCloseTo(0.25, 1);
});

test("a length's par is that of its worst shape", () => {
  expect(fairMisses(list, 6)).toEqual({ misses: 2, unproven: false });
});

test("a phrase is played, hinted at and reviewed", () => {
  const game = play(hotDog, "hotg");
  expect([game.pattern, game.pool.words()]).toEqual(["hot _og", ["hot cog", "hot dog"]]);
  expect(hint(game).letter).toBe("c");
  expect(review(play(game, "cd"), { host: "greedy" }).moves.at(-1).pattern).toBe("hot dog");
});

test.each(["hot _o_", "hot/_o_", "h o t   _ o _", "h o t / _ o _"])("%s is a typed pattern", (pattern) => {
  expect(readPosition(list, pattern, "p").pool.words()).toEqual(["hot cog", "hot dog"]);
});

test("an entry has up to 32 letters, and a phrase up to 64 places", () => {
  const entries = ["a".repeat(32), "b".repeat(33), "c".padEnd(64, "!"), "d".padEnd(65, "!")];
  expect(createWordList(entries, { phrases: true }).words()).toEqual([entries[0], entries[2]]);
});
