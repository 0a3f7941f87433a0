import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createChance } from "../../../src/basics/chance.ts";
import { bundledWordList, parseRecord, replay } from "../../../src/index.ts";
import { Solver } from "../../../src/search/solver.ts";
import { newRound } from "../../../src/sitting/round.ts";
import { packLesson, unpackLesson } from "../../../src/web/classroom/class-link.ts";
import { checkList } from "../../../src/web/engine/list-check.ts";
import { readFile } from "../../../src/web/engine/list-reading.ts";
import { nextInRound } from "../../../src/web/engine/rounds.ts";
import { toCsv } from "../../../src/web/lists/csv.ts";
import { pack } from "../../../src/web/platform/packing.ts";

const common = await bundledWordList("common");
const rules = { host: "honest", misses: 7, drawing: "snowman" };
const wordsOf = (entries, more = {}) => ({
  name: "Week 3",
  locale: "es",
  keepAccents: false,
  phrases: true,
  entries,
  ...more,
});
const lessonOf = (entries) => ({ words: wordsOf(entries), rules });

/** Random words pack worse than any real clue. */
function entriesWithClues(count) {
  const chance = createChance("clues");
  const words = common.words();
  const word = () => words[chance.below(words.length)];
  return Array.from({ length: count }, () => ({ word: word(), clue: Array.from({ length: 20 }, word).join(" ") }));
}

test("a class link of version 1 opens", async () => {
  const link = readFileSync("test/fixtures/class-link-v1.txt", "utf8").trim();
  expect(await unpackLesson(link.replace("#/class/", ""))).toEqual(
    lessonOf([{ word: "el perro", clue: "dog", group: "Animals" }, { word: "niño", clue: "boy" }, { word: "sol" }]),
  );
});

test("a link holds 300 entries with long clues, and survives a full stop after it", async () => {
  const lesson = lessonOf(entriesWithClues(300));
  expect(await unpackLesson(`${await packLesson(lesson)}.`)).toEqual(lesson);
});

test("no link is made that is too long, or that would unpack to too much", async () => {
  expect(await packLesson(lessonOf(entriesWithClues(1000)))).toBeUndefined();
  expect(await packLesson(lessonOf([{ word: "a", clue: "a".repeat(1_000_000) }]))).toBeUndefined();
});

test.each([
  ["a newer version", async () => `2/${await pack("{}")}`],
  ["cut short", async () => (await packLesson(lessonOf([{ word: "sol" }]))).slice(0, -9)],
  ["cut short", () => ""],
  ["no word list", async () => `1/${await pack("[1")}`],
  ["no word list", () => packLesson({ ...lessonOf([{ word: "sol" }]), rules: { ...rules, misses: 0 } })],
  ["more than a link may", async () => `1/${await pack(" ".repeat(1_000_001))}`],
])("a bad link is refused: %s", async (cause, make) => {
  await expect(unpackLesson(await make())).rejects.toThrow(cause);
});

test("no exported cell is a formula, and the file reads back the same", async () => {
  const entries = [
    { word: "sum", clue: "=1+1", group: "@maths" },
    { word: "-ing", clue: 'as in "sing, sing"; +', group: "+endings" },
    { word: "año", clue: "a year", group: "time" },
  ];
  const csv = toCsv(entries);
  expect(csv).toBe(
    `\ufeffword,clue,group\r\nsum,'=1+1,'@maths\r\n'-ing,"as in ""sing, sing""; +",'+endings\r\naño,a year,time\r\n`,
  );
  expect((await readFile(new Blob([csv]), { phrases: true })).entries).toEqual(entries);
  expect(toCsv([{ word: " \t=A1" }])).toContain(`"' \t=A1"`);
});

test("a check names each entry that adds nothing, and the merged ones", () => {
  const entries = ["papa", "Papá", "ice cream", "123", "papa"].map((word) => ({ word }));
  const found = checkList(wordsOf(entries, { phrases: false }));
  expect(Object.fromEntries(found.flaws)).toEqual({ 1: "repeat", 2: "phrase", 3: "digit", 4: "repeat" });
  expect(found).toMatchObject({ size: 1, merged: [["papa", "papá"]], problem: undefined });
  expect(checkList(wordsOf(entries, { keepAccents: true }))).toMatchObject({ size: 3, merged: [] });
  expect(checkList(wordsOf([])).problem).toEqual({ code: "nothing-to-play" });
});

test("a game of a round needs no list, however many entries share its shape", () => {
  const entries = common
    .words(5)
    .slice(0, 400)
    .map((word) => ({ word }));
  const { record } = nextInRound(lessonOf(entries), newRound("seed"), new Solver()).view;
  expect(replay(parseRecord(JSON.stringify(record))).pool.size).toBe(300);
});
