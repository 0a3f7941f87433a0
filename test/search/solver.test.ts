import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createChance } from "../../src/basics/chance.ts";
import { bundledWordList, createWordList, familiesOf, newGame, Solver, timeLimit, workLimit } from "../../src/index.ts";
import { play, similarWords, start } from "../support/games.ts";
import { amongLetters, denseWords, plainSearch } from "./pools.ts";

const common = await bundledWordList();
const opening = (list, length = list.lengths[0], misses = 1) => newGame(list, { length, misses });
const FORTY_LETTERS = "abcdefghijklmnopqrstuvwxyzбгджзлпфцчшщэю";

/** Checks the pool, and then its families with the cache that it left. */
function agrees(words, solver, commoner = 0) {
  const reference = plainSearch();
  const game = amongLetters(words, commoner);
  const pools = [
    game.pool,
    ...[...new Set(words.join(""))].flatMap((letter) => familiesOf(game, letter).map((family) => family.pool)),
  ];
  for (const pool of pools) {
    const par = solver.par(pool);
    expect(par).toMatchObject({ low: reference.par(pool.words()), high: reference.par(pool.words()), proven: true });
    if (pool.size > 1) expect(reference.worstCase(pool.words(), par.letter)).toBe(par.high);
  }
}

describe("agrees with a plain search", () => {
  test("on near-identical words", () => {
    const solver = new Solver();
    fc.assert(
      fc.property(similarWords({ most: 45 }), (words) => agrees(words, solver)),
      { numRuns: 200 },
    );
  });

  test("on dense lists of short words", () => {
    const word = (length) => fc.string({ unit: fc.constantFrom(..."abcdefghi"), minLength: length, maxLength: length });
    const lists = fc
      .integer({ min: 2, max: 4 })
      .chain((length) => fc.array(word(length), { minLength: 15, maxLength: 70, size: "max" }));
    fc.assert(
      fc.property(lists, (words) => agrees(words, new Solver())),
      { numRuns: 120 },
    );
  });

  test("on real words", () => {
    const letters = fc.shuffledSubarray([..."bcdfghlmnprstw"], { minLength: 8, maxLength: 8 });
    fc.assert(
      fc.property(letters, fc.constantFrom(3, 4), (consonants, length) =>
        agrees(
          common
            .words(length)
            .filter((word) => [...word].every((letter) => "aio".includes(letter) || consonants.includes(letter))),
          new Solver(),
        ),
      ),
      { numRuns: 8 },
    );
  });

  test("on a 40-letter alphabet", () => {
    fc.assert(
      fc.property(similarWords({ letters: FORTY_LETTERS, most: 12 }), (words) => agrees(words, new Solver())),
      { numRuns: 60 },
    );
  });

  test.each([22, 26, 30, 55])("among %i commoner letters, so that the pool's own share a bit", (commoner) => {
    const lists = fc.oneof(denseWords({ letters: 11, most: 110 }), denseWords({ letters: 10, length: 4, most: 90 }));
    fc.assert(
      fc.property(lists, (words) => agrees(words, new Solver(), commoner)),
      { numRuns: 10 },
    );
  });

  test("on the games of a round, where a stored proof's words may have been left out", () => {
    fc.assert(
      fc.property(denseWords({ letters: 7, most: 50 }), fc.integer({ min: 2, max: 4 }), (words, step) => {
        const [list, solver, reference] = [createWordList(words), new Solver(), plainSearch()];
        for (let offset = -1; offset < step; offset++) {
          const leftOut = list.words(3).filter((_, place) => place > 0 && place % step === offset);
          const { pool } = newGame(list, { length: 3, misses: 1, leftOut });
          expect(solver.par(pool).high).toBe(reference.par(pool.words()));
        }
      }),
      { numRuns: 40 },
    );
  });

  test.each([0, 3000, 30_000])("with a cache of %i bytes", (cacheBytes) => {
    fc.assert(
      fc.property(similarWords({ most: 40 }), (words) => agrees(words, new Solver({ cacheBytes }))),
      { numRuns: 60 },
    );
  });
});

test("two misses can be forced where the largest family gets none", () => {
  expect(new Solver().par(start("abbc abcb abcc dddd eeee").pool).high).toBe(2);
});

test("a loss that was proven on the whole list does not count for a pool that has a word left out", () => {
  const list = createWordList(["ad", "bf", "ee", "ef"]);
  const solver = new Solver();
  const winsWithOneMiss = (leftOut) =>
    solver.winnable(newGame(list, { length: 2, misses: 1, leftOut }).pool, 1, () => false);
  expect([winsWithOneMiss([]), winsWithOneMiss(["ee"])]).toEqual([false, true]);
});

test("a cluster over 128 letters forces 127 misses", () => {
  const list = createWordList(Array.from({ length: 128 }, (_, index) => String.fromCodePoint(0x4e00 + index)));
  expect(new Solver().par(opening(list).pool)).toMatchObject({ high: 127, proven: true });
});

// The fingerprint of the search: a change to it shows here, and should have been meant.
test.each([
  [3, 12, 29],
  [5, 11, 298],
  [7, 10, 2698],
])("length %i of the common list has par %i, in %i nodes", (length, par, nodes) => {
  const solver = new Solver();
  expect([solver.par(opening(common, length).pool).high, solver.nodes]).toEqual([par, nodes]);
});

test("under a limit on work, a used solver answers as a new one does", () => {
  const { pool } = opening(common, 6);
  const asked = (solver) => {
    const before = solver.nodes;
    return [solver.par(pool), solver.nodes - before];
  };
  const used = new Solver({ limit: workLimit(300) });
  const first = asked(used);
  expect(first[0].proven).toBe(false);
  used.par(familiesOf(opening(common, 6), "e")[0].pool);
  expect(asked(used)).toEqual(first);
  // A search that ends by itself is partway to its next look at the limit.
  expect(used.par(play(opening(common, 6, 9), "eai").pool).proven).toBe(true);
  expect(asked(used)).toEqual(first);
});

test("a time limit covers the preparation of a large table, which the next question resumes", () => {
  const chance = createChance("long");
  const word = () => Array.from({ length: 32 }, () => common.alphabet[chance.below(26)]).join("");
  const { pool } = opening(createWordList(Array.from({ length: 10_000 }, word)));
  const solver = new Solver({ limit: timeLimit(0, () => 0) });
  const nodesAfterAsking = () => solver.par(pool) && solver.nodes;
  expect([nodesAfterAsking(), nodesAfterAsking()]).toEqual([0, 0]);
  expect(nodesAfterAsking()).toBeGreaterThan(0);
});

test("the progress on several pools gives bounds that hold for the worst of them", () => {
  const pools = [8, 6, 9].map((length) => opening(common, length).pool);
  const heard = [];
  const par = new Solver().worstParUntil(pools, (progress) => heard.push(progress.par) < 0);
  expect(par).toMatchObject({ high: 11, proven: true });
  expect(heard.length).toBeGreaterThan(10);
  expect(heard.filter(({ low, high }) => low > 11 || high < 11)).toEqual([]);
});

test.each([
  ["cacheBytes", () => new Solver({ cacheBytes: Number.NaN })],
  ["limit", () => new Solver({ limit: 2 })],
  ["limit", () => new Solver({ limit: () => true }).par(start("cat dog").pool)],
  ["seconds", () => timeLimit("2", Date.now)],
  ["now", () => timeLimit(2)],
  ["onProgress", () => workLimit(1000, "log")],
])("a wrong %s is refused by name", (name, call) => expect(call).toThrow(`${name} must be`));

test("node counts repeat, and a second asking comes from the cache", () => {
  const [first, second] = [new Solver(), new Solver()];
  const { pool } = opening(common, 6);
  expect(first.par(pool)).toEqual(second.par(pool));
  const { nodes } = first;
  expect(second.nodes).toBe(nodes);
  first.par(pool);
  expect(first.nodes - nodes).toBeLessThan(nodes / 10);
});

test("a stopped search gives true bounds, unproven, and spoils nothing", () => {
  const { pool } = opening(common, 7);
  const exact = new Solver().par(pool).high;
  for (const ticks of [0, 3, 9]) {
    let clock = 0;
    let isTicking = true;
    const reports = [];
    const solver = new Solver({
      limit: timeLimit(
        ticks / 1000,
        () => (isTicking ? clock++ : 0),
        (progress) => reports.push(progress.nodes),
      ),
    });
    const { low, high, proven, letter } = solver.par(pool);
    expect([low <= exact, high >= exact, proven, common.alphabet.includes(letter)]).toEqual([true, true, false, true]);
    expect(reports).toHaveLength(Math.max(1, ticks));
    isTicking = false;
    if (ticks > 0) expect(solver.par(pool)).toMatchObject({ high: exact, proven: true });
  }
});
