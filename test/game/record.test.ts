import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bundledWordList, giveUp, parseRecord, replay, slyHost, toRecord } from "../../src/index.ts";
import { codeOf, listOf, play, smallGames, start } from "../support/games.ts";

const throughText = (game, host) => parseRecord(JSON.stringify(toRecord(game, host)));

test("a game round-trips, and goes on as it would have", () => {
  fc.assert(
    fc.property(smallGames(), fc.nat(10), fc.boolean(), ({ game, order }, cut, givesUp) => {
      const part = play(game, order.slice(0, cut), slyHost);
      const saved = givesUp ? giveUp(part) : part;
      const opened = replay(throughText(saved, "sly"), game.list);
      expect(toRecord(opened, "sly")).toEqual(toRecord(saved, "sly"));
      const [a, b] = [opened, saved].map((each) => play(each, order.slice(cut), slyHost));
      expect([a.status, a.pattern, a.currentWord]).toEqual([b.status, b.pattern, b.currentWord]);
    }),
  );
});

test("a record written by version 1 opens", async () => {
  const record = parseRecord(readFileSync("test/fixtures/d1b6386/records/under-way.json", "utf8"));
  const game = replay(record, await bundledWordList("common"));
  expect([game.pattern, game.missesLeft, game.pool.size, game.currentWord]).toEqual(["____e_", 5, 424, "swiped"]);
});

const record = toRecord(play(start("cat cot dog", 2), "o"), "greedy");
const [move] = record.moves;

test.each([
  ["bad-record", "cut short", JSON.stringify(record).slice(0, 60)],
  ["bad-record", "something else", "[1]"],
  ["bad-record", "no length", JSON.stringify({ ...record, length: undefined })],
  ["bad-record", "a length that the list lacks", JSON.stringify({ ...record, length: 9 })],
  ["bad-record", "an impossible answer", JSON.stringify({ ...record, moves: [{ letter: "o", pattern: "oo_" }] })],
  ["bad-record", "a repeated letter", JSON.stringify({ ...record, moves: [move, move] })],
  [
    "bad-record",
    "moves after the end",
    JSON.stringify({ ...record, moves: [..."xyz"].map((letter) => ({ letter, pattern: "___" })) }),
  ],
  ["newer-record", "version 3", JSON.stringify({ format: record.format, version: 3 })],
])("%s: %s", (code, _, text) => {
  expect(codeOf(() => replay(parseRecord(text), listOf("cat cot dog")))).toBe(code);
});

test("another word list is refused", () => {
  expect(codeOf(() => replay(record, listOf("cat cot dog pig")))).toBe("other-word-list");
});
