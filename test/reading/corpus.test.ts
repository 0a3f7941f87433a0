// Whole files, as people keep them. Each in corpus/files/ has its entries in corpus/entries/, written "word|clue|group".
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readWordList } from "../../src/index.ts";
import { extract } from "../../src/reading/extract/entries.ts";
import { extractFile, planFile } from "../../src/reading/pipeline.ts";

const textOf = (path) => readFileSync(new URL(`corpus/${path}`, import.meta.url), "utf8");
const linesOf = (text) => text.trimEnd().split("\n");
const read = (name, text, options = {}) => readWordList(Buffer.from(text), { name, keepAccents: true, ...options });
const entriesOf = ({ list }) => list.words().map((word) => list.entry(word));
const rowsOf = (reading) =>
  entriesOf(reading).map(({ word, clue, group }) => [word, clue, group].join("|").replace(/\|+$/, ""));
const hasWord = (line, word) => new RegExp(`(?<!\\p{L})${word}(?!\\p{L})`, "iu").test(line);

/** Each gives the lines that take a row's place. These leave JSON and source code well formed. */
const CHANGES = {
  repeated: (line) => (/[,\p{L}]$/u.test(line) ? [line, line] : [line]),
  removed: (line) => (/[,\p{L}]$/u.test(line) ? [] : [line]),
  phrase: (line, word) => [line.replace(word, "ice cream cone")],
  capital: (line, word) => [line.replace(word, "London")],
  plural: (line, word) => [line.replace(word, "Scissors")],
  heading: (line, word) => [line.replace(word, "word")],
  number: (line, word) => [line.replace(word, "42")],
};
const DAMAGES = {
  ...CHANGES,
  short: (_, word) => [word],
  longer: (line) => [`${line},spare`],
  tabbed: (line) => [`${line}\tspare`],
  annotated: (line) => [`${line} - see page two`],
  added: (line) => [line, "lion"],
  prose: (line) => [line, "This one is hard, so take care."],
};

describe.each(readdirSync(new URL("corpus/files", import.meta.url)))("%s", (name) => {
  const text = textOf(`files/${name}`);
  const expected = linesOf(textOf(`entries/${name}.txt`));

  test("gives its entries, and gives them again from its plan alone", () => {
    const reading = read(name, text, { phrases: true });
    expect(rowsOf(reading).sort()).toEqual(expected.toSorted());
    const plan = JSON.parse(JSON.stringify(reading.list.options.plan));
    expect(rowsOf(read(name, text, { plan, phrases: true }))).toEqual(rowsOf(reading));
    const words = expected.map((row) => row.split("|")[0]).filter((word) => !word.includes(" "));
    expect(read(name, text).list.words()).toEqual(words.sort());
  });

  test("reads the same in UTF-16 without a mark", () => {
    for (const bytes of [Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()])
      expect(rowsOf(read(name, bytes))).toEqual(rowsOf(read(name, text)));
  });

  // A line that names one entry, and is like the line above it, is a row of entries.
  const lines = linesOf(text);
  const wordIn = (line) => expected.map((row) => row.split("|")[0]).find((word) => hasWord(line, word));
  const rows = [...lines.keys()].filter((i) => i > 0 && wordIn(lines[i]) && wordIn(lines[i - 1]));
  const isNested = /\.(?:json|js|py)\b/.test(name);
  const changes = fc.tuple(
    fc.constantFrom(...rows, -1),
    fc.constantFrom(...Object.values(isNested ? CHANGES : DAMAGES)),
  );
  const changed = ([row, change]) =>
    lines.flatMap((line, i) => (i === row ? change(line, wordIn(line)) : [line])).join("\n");

  test("nothing vanishes", () => {
    const property = fc.property(changes, (change) => {
      expect(vanished(name, changed(change))).toEqual([]);
    });
    fc.assert(property, { numRuns: 15, seed: 1 });
  });

  test.runIf(rows.length >= 15)("one row decides nothing", () => {
    // Lines that come or go move the list's last line. Whether `marked` is "some" or "all" bears on the odd row alone.
    const planOf = (text) => {
      const { plan } = read(name, text).list.options;
      return { ...plan, to: undefined, marked: Boolean(plan.marked) };
    };
    const property = fc.property(changes, (change) => {
      expect(planOf(changed(change))).toEqual(planOf(text));
    });
    fc.assert(property, { numRuns: 40, seed: 1 });
  });
});

/** The words of a text that are in no entry, in no header, and in nothing that a notice counts. */
function vanished(name, text) {
  const file = planFile({ pages: [{ text }], encoding: "utf-8" }, { name });
  const [{ plan, columns = [] }] = file.pages;
  const kept = columns.map(({ heading }) => heading);
  const leftOut = [];
  const add = ({ word, clue, group }) => kept.push(word, clue, group);
  extract(text, plan, { add, leaveOut: (_, each) => leftOut.push(each) });
  const counted = extractFile(file, () => {}).notices.filter(({ code }) =>
    /^(?:titles|comments|remarks|unused)/.test(code),
  );
  const texts = leftOut.filter((each) => /\p{L}/u.test(each) && !/^#\w+(?: column)?:/.test(each));
  expect(counted.reduce((sum, { values }) => sum + values.count, 0)).toBe(texts.length);
  const seen = new Set([...kept, ...leftOut].join(" ").match(/\p{L}+/gu));
  return withoutSyntax(name, text)
    .match(/\p{L}+/gu)
    .filter((word) => !seen.has(word));
}

/** Keys, tags, a dictionary's flags and a program's statements are not the list's text. */
function withoutSyntax(name, text) {
  if (name.endsWith(".json")) return text.replace(/"\w+":/g, "");
  if (/\.(?:js|py)\./.test(name)) return text.replace(/^\S.*|\w+:/gm, "");
  return text.replace(name.endsWith(".dic") ? /[/\t].*/g : /<\/?\w+>/g, "");
}
