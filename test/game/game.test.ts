import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  createWordList,
  familiesOf,
  giveUp,
  greedyHost,
  guess,
  honestHost,
  newGame,
  perfectHost,
  readPosition,
  Solver,
  slyHost,
} from "../../src/index.ts";
import { codeOf, listOf, play, smallGames, start } from "../support/games.ts";
import { families } from "../support/reference.ts";

describe("families", () => {
  test("agree with the reference, in greedy order, and partition the pool", () => {
    fc.assert(
      fc.property(smallGames({ most: 60, longest: 9 }), ({ game, order }) => {
        for (const { before, letter } of play(game, order, slyHost).moves) {
          const actual = familiesOf(before, letter).map(({ pattern, pool, miss }) => ({
            pattern,
            words: pool.words(),
            miss,
          }));
          expect(actual).toEqual(families(before.pool.words(), before.pattern, letter));
          expect(actual.flatMap((family) => family.words).sort()).toEqual(before.pool.words());
        }
      }),
      { numRuns: 300 },
    );
  });

  test.each([
    ["more blanks", "noon moon sofa soda", "_o__"],
    ["the miss", "pot pat", "___"],
    ["a blank before a letter", "ox go", "_o"],
  ])("a tie goes to %s", (_, words, pattern) => {
    expect(play(start(words), "o").pattern).toBe(pattern);
  });

  test("the 32nd place is a place like any other", () => {
    const stem = "a".repeat(31);
    expect(familiesOf(start(`${stem}b b${stem}`), "b").map((family) => family.pattern)).toEqual([
      `${"_".repeat(31)}b`,
      `b${"_".repeat(31)}`,
    ]);
  });

  test("letters beyond the Basic Multilingual Plane are letters", () => {
    const game = newGame(createWordList(["𐐨𐐩", "𐐩𐐩"]), { length: 2, misses: 3 });
    expect(play(game, "𐐩𐐨")).toMatchObject({ pattern: "𐐨𐐩", status: "won" });
  });
});

describe("a game", () => {
  test("ends on a word that fits every answer, whoever hosts", () => {
    fc.assert(
      fc.property(
        smallGames(),
        fc.constantFrom(greedyHost, honestHost, slyHost, perfectHost(new Solver())),
        ({ game, order }, host) => {
          const end = play(game, order, host);
          expect(game.pool.words()).toContain(end.currentWord);
          for (const { before, letter, pattern } of end.moves)
            expect(families([end.currentWord], before.pattern, letter)[0].pattern).toBe(pattern);
          expect(end.missesLeft).toBe(game.misses - end.moves.filter((move) => move.miss).length);
          expect(end.status).toBe(end.missesLeft === 0 ? "lost" : "won");
        },
      ),
    );
  });

  test("is not changed by a guess", () => {
    const game = start("cat cot dog");
    expect(guess(game, " O ", greedyHost).moves[0].before).toBe(game);
    expect([game.pool.size, game.guessed, game.moves]).toEqual([3, [], []]);
  });

  test("refuses what the rules do not allow", () => {
    const game = play(start("cat dog"), "z");
    const cheat = ({ families: [first] }) => ({ family: { ...first, pattern: "zzz" } });
    expect(["", "ab", "1", "я", "Z"].map((typed) => codeOf(() => guess(game, typed, greedyHost)))).toEqual([
      ...Array(4).fill("bad-letter"),
      "repeated-letter",
    ]);
    expect(codeOf(() => guess(game, "a", cheat))).toBe("bad-answer");
    expect(codeOf(() => guess(giveUp(game), "a", greedyHost))).toBe("game-over");
    expect(codeOf(() => newGame(game.list, { length: 4, misses: 8 }))).toBe("bad-length");
    expect(codeOf(() => newGame(game.list, { length: 3, misses: 0 }))).toBe("bad-misses");
  });
});

describe("a typed position", () => {
  const list = listOf("better letter keeper seller bested");

  test.each([
    ["_ E _ _ E _", "S"],
    [".e..e.", "e,s"],
    ["?é??e?", "[a] [s]"],
    ["-e—e-", "sz"],
  ])("%s with %s", (pattern, guesses) => {
    expect(readPosition(list, pattern, guesses).pool.words()).toEqual(["better", "letter"]);
  });

  test.each([
    ["no-word-fits", "_e__e_", "t,s"],
    ["no-word-fits", "___", ""],
    ["no-word-fits", "я_____", ""],
    ["bad-pattern", "_e__3_", ""],
    ["bad-pattern", " ", ""],
    ["bad-letter", "______", "a1"],
  ])("%s: %s %s", (code, pattern, guesses) => {
    expect(codeOf(() => readPosition(list, pattern, guesses))).toBe(code);
  });
});
