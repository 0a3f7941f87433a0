import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bundledWordList, createWordList, familiesOf, newGame, Solver, timeLimit } from "../../src/index.ts";
import { similarWords, start } from "../support/games.ts";
import { unprunedSearch } from "../support/reference.ts";

const common = await bundledWordList();
const opening = (list, length = list.lengths[0]) => newGame(list, { length, misses: 1 });
const FORTY_LETTERS = "abcdefghijklmnopqrstuvwxyzбгджзлпфцчшщэю";

/** Checks the pool, and then its families with the cache that it left. */
function agrees(words, solver, others = []) {
  const list = createWordList([...words, ...others]);
  const reference = unprunedSearch();
  let game = opening(list);
  // The other words only fill the table: a miss on their mark takes them out of the pool.
  if (others.length > 0) game = { ...game, pool: familiesOf(game, "ю").find((family) => family.miss).pool };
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

describe("agrees with an unpruned search", () => {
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

  test("where the pool's letters are the rarest of 40, and share a bit", () => {
    const commoner = [..."abcdefghijklmnopqrstuvwxyz"];
    fc.assert(
      fc.property(
        similarWords({ letters: "бгджзлпфцч", most: 30, longest: 4 }).filter((words) => words[0].length > 2),
        (words) => {
          const others = commoner.flatMap((a) => commoner.map((b) => `ю${a}${b}`.padEnd(words[0].length, a)));
          agrees(words, new Solver(), others);
        },
      ),
      { numRuns: 60 },
    );
  });

  test.each([0, 200, 30_000])("with a cache of %i bytes", (cacheBytes) => {
    fc.assert(
      fc.property(similarWords({ most: 40 }), (words) => agrees(words, new Solver({ cacheBytes }))),
      { numRuns: 60 },
    );
  });
});

test("two misses can be forced where the largest family gets none", () => {
  expect(new Solver().par(start("abbc abcb abcc dddd eeee").pool).high).toBe(2);
});

test("a cluster over 128 letters forces 127 misses", () => {
  const list = createWordList(Array.from({ length: 128 }, (_, index) => String.fromCodePoint(0x4e00 + index)));
  expect(new Solver().par(opening(list).pool)).toMatchObject({ high: 127, proven: true });
});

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
