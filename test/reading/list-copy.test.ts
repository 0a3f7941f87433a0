import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { giveUp, newGame, readWordList, replay, toRecord } from "../../src/index.ts";
import { listCopyText, parseListCopy } from "../../src/reading/list-copy.ts";
import { run } from "../support/command.ts";

const PATH = resolve("test/fixtures/list-copy-v1.hangman.json");
const TEXT = readFileSync(PATH, "utf8");
const WORDS = ["el niño", "maths/math", "papa", "papá", "total"];
const read = (text, options) => readWordList(Buffer.from(text), options).list;

test("a copy is written as it was read", () => {
  expect(listCopyText(parseListCopy(TEXT))).toBe(TEXT);
});

test("the command reads a copy in its own language, and splits and drops nothing", () => {
  const { entries, skipped } = JSON.parse(run(["words", PATH, "--entries", "--json"]).stdout);
  expect([entries.map(({ word }) => word), skipped]).toEqual([WORDS, { digit: 1 }]);
  expect(entries[0]).toMatchObject({ written: "El Niño", clue: "calienta el mar" });
});

test("a copy that an editor saved again is the same copy", () => {
  const sorted = JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(TEXT)).sort()), null, 2);
  for (const file of [sorted, `\ufeff${TEXT.replaceAll("\n", "\r\n")}`, Buffer.from(`\ufeff${TEXT}`, "utf16le")])
    expect(read(file).words()).toEqual(WORDS);
});

test("an option overrules the copy, and a record reads it again", () => {
  const list = read(TEXT, { keepAccents: false, phrases: false });
  expect(list.words()).toEqual(["papa", "total"]);
  const { pool: _, ...record } = toRecord(giveUp(newGame(list, { length: 4, misses: 3 })), "greedy");
  expect(replay(record, read(TEXT, { phrases: false, ...record.words })).status).toBe("lost");
});

test.each([
  [TEXT.slice(0, -20), /cut short/],
  [TEXT.replace('"version":1', '"version":2'), /newer version/],
  [TEXT.replace('"word":"papa"', '"word":7'), /entries\.4\.word/],
])("a damaged or newer copy is refused: %#", (text, message) => {
  expect(() => read(text)).toThrow(message);
});
