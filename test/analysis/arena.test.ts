import { describe, expect, test } from "vitest";
import {
  arena,
  bundledWordList,
  createWordList,
  frequencyGuesser,
  greedyHost,
  honestHost,
  newGame,
  Solver,
} from "../../src/index.ts";
import { codeOf, playOut } from "../support/games.ts";

const common = await bundledWordList();
const match = (list, settings) => arena(list, { games: 20, ...settings });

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

test("by default every guesser meets the four hosts", () => {
  const results = arena(common, { length: 16 });
  expect([...new Set(results.map(({ guesser }) => guesser))]).toEqual([
    "eliminate",
    "frequency",
    "perfect",
    "outwit",
    "likely",
  ]);
  expect(results.slice(0, 4).map(({ host, games }) => [host, games])).toEqual([
    ["greedy", 1],
    ["perfect", 1],
    ["sly", 100],
    ["honest", common.words(16).length],
  ]);
});

test("outwit plans against each course's host", () => {
  const list = createWordList(["bat", "cat", "fat", "hat", "mat", "rat"]);
  const results = match(list, { length: 3, guessers: ["outwit"], hosts: [greedyHost, "texas-medium", "texas-easy"] });
  expect(results.map(({ host, worstMisses }) => `${host} ${worstMisses}`)).toEqual([
    "greedy 5",
    "texas-medium 1",
    "texas-easy 0",
  ]);
});

test("every shape of a length is played", () => {
  const list = createWordList(["a cat", "a bat", "a hat", "an ox", "frog"], { phrases: true });
  const results = match(list, { length: 4, guessers: ["perfect"], hosts: ["greedy", "perfect", "honest"] });
  expect(results.map(({ games, worstMisses }) => [games, worstMisses])).toEqual([
    [3, 2],
    [3, 2],
    [5, 2],
  ]);
});

describe("your own players", () => {
  const list = createWordList(["ad", "be"]);
  const inOrder = ({ list, guessed }) => ({ letter: list.alphabet[guessed.length].toUpperCase() });
  const coin = ({ families, chance }) => ({ family: chance.pick(families) });

  test("go by their names, and play to the end of the word", () => {
    expect(match(list, { length: 2, misses: 3, guessers: [inOrder], hosts: ["honest", coin] })).toMatchObject([
      { guesser: "inOrder", host: "honest", games: 2, wins: 1, meanMisses: 2.5, worstMisses: 3 },
      { guesser: "inOrder", host: "coin", games: 20, worstMisses: 3 },
    ]);
  });

  test("are not shown the host's word", () => {
    const seen = new Set();
    const spy = (position) => {
      for (const key of Object.keys(position)) seen.add(key);
      return frequencyGuesser(position);
    };
    match(list, { length: 2, guessers: [spy] });
    expect([...seen]).toEqual(["list", "pool", "pattern", "guessed", "missesLeft"]);
  });

  test.each([
    [() => ({ letter: "a" }), 'at a_ after a: it guessed "a" again'],
    [() => ({ letter: "7" }), 'at a_ after a: "7" is not a letter of the alphabet'],
    [() => "d", "at a_ after a: it did not return { letter }"],
    [() => JSON.parse(""), 'at a_ after a: it threw "SyntaxError'],
  ])("forfeit only the game in which they go wrong: %#", (goWrong, reason) => {
    const faulty = (position) => (position.pattern === "a_" ? goWrong() : inOrder(position));
    const [own, other] = match(list, { length: 2, misses: 5, guessers: [faulty, inOrder], hosts: ["honest"] });
    expect(own).toMatchObject({ guesser: "faulty", games: 2, wins: 1, forfeits: 1, worstMisses: 5 });
    expect(own.forfeitReason).toContain(reason);
    expect(other).toMatchObject({ wins: 2, forfeits: 0 });
  });

  test.each([
    [{ hosts: [() => undefined] }, "bad-answer"],
    [{ guessers: ["clever"] }, "unknown-guesser"],
    [{ hosts: ["kind"] }, "unknown-host"],
    [{ guessers: "perfect" }, "bad-argument"],
    [{ games: 0 }, "bad-argument"],
    [{ misses: "8" }, "bad-argument"],
    [{ solver: {} }, "bad-argument"],
    [{ length: 9 }, "bad-length"],
  ])("%o is refused", (settings, code) => {
    expect(codeOf(() => match(list, { length: 2, ...settings }))).toBe(code);
  });
});
