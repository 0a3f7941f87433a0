import { expect, test } from "vitest";
import { file, json, run } from "../support/command.ts";
import { workbook } from "../support/workbook.ts";

const BOOK = workbook({
  Pets: [
    ["Word", "Clue"],
    ["Cat", "It \u009b purrs"],
    ["guinea pig", "It squeaks"],
  ],
  Fruit: [["fig"]],
});

test("entries are given with their clues and groups, and skipped phrases name their option", () => {
  const { entries, groups, notices } = json(["words", file("book.xlsx", BOOK), "--entries"]);
  expect(entries).toEqual([
    { word: "cat", written: "Cat", clue: "It \u009b purrs", group: "Pets" },
    { word: "fig", written: "fig", group: "Fruit" },
  ]);
  expect([groups, notices]).toEqual([["Pets", "Fruit"], [expect.stringMatching(/1 phrase.*--phrases/)]]);
});

test("the plan and the entries are shown as text that cannot steer a terminal", () => {
  const { stdout } = run(["words", file("book.xlsx", BOOK), "--entries", "--phrases", "--group", "pets"]);
  expect(stdout).toMatch(/^ +clues in column 2 \("Clue"\)$/m);
  expect(stdout).toMatch(/^cat +Pets +It \\u\{9b\} purrs\nguinea pig +Pets +It squeaks\n$/m);
});

test("a bundled list has no groups", () => {
  expect(run(["words", "--group", "pets"])).toMatchObject({ status: 2, stderr: expect.stringMatching(/no groups/) });
});

test("JSON carries no character that could control a terminal", () => {
  const clue = "a\u009b31m\u202e\u2028\u{e0001}b";
  const { stdout } = run(["words", file("clues.json", JSON.stringify([{ word: "cat", clue }])), "--entries", "--json"]);
  expect(stdout).toMatch(/^[\n -~]+$/);
  expect(JSON.stringify(JSON.parse(stdout))).toContain("\u009b31m\u202e");
});
