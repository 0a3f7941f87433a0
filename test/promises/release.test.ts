// The two promises, tested on what release d1b6386 itself made. Its fixtures are never changed.
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as library from "../../src/index.ts";
import { run } from "../support/command.ts";
import { RELEASE, released } from "../support/release.ts";

const inRelease = (args) => run(args, "", { cwd: RELEASE });

test.each(Object.entries(released("record-outcomes.json")))("the record %s opens whole", (name, outcome) => {
  const { stdout, stderr } = inRelease(["review", `records/${name}.json`, "--json", "--think", 0]);
  expect(stdout, stderr).not.toBe("");
  const { status, moves } = JSON.parse(stdout);
  expect({ status, moves: moves.map((move) => `${move.letter} ${move.pattern} ${move.poolSize}`) }).toEqual(outcome);
});

test("the daily puzzles of 2027 are the same", async () => {
  const hash = createHash("sha256");
  for (let day = 1; day <= 365; day++) {
    const date = new Date(Date.UTC(2027, 0, day)).toISOString().slice(0, 10);
    hash.update(JSON.stringify(library.toRecord(await library.dailyPuzzle(date), "perfect")));
  }
  expect(hash.digest("hex")).toBe(readFileSync(`${RELEASE}/dailies-2027.sha256`, "utf8").trim());
});

test.each(released("seeded-games.json"))("the $host host plays seed $seed as it did", async (pinned) => {
  const { greedyHost: greedy, slyHost: sly, honestHost: honest } = library;
  const host = { greedy, sly, honest, perfect: library.perfectHost(new library.Solver()) }[pinned.host];
  let game = library.newGame(await library.bundledWordList(pinned.list), pinned);
  const steps = pinned.steps.map(([letter]) => {
    game = library.guess(game, letter, host);
    return `${letter} ${game.pattern} ${game.currentWord}`;
  });
  expect(steps).toEqual(pinned.steps);
});

test("a program that uses every export compiles, and prints the same", () => {
  const program = `${RELEASE}/program.ts`;
  const options = "--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --target es2023 --types node";
  const compiler = ["node_modules/typescript/bin/tsc", ...options.split(" "), program];
  expect(spawnSync(process.execPath, compiler, { encoding: "utf8" })).toMatchObject({ stdout: "", status: 0 });
  const printed = execFileSync(process.execPath, ["--import", "tsx", program], { encoding: "utf8" });
  expect(printed).toBe(readFileSync(`${RELEASE}/program.out`, "utf8"));
});

test.each(Object.entries(released("options.json")))("%s keeps its options", (command, options) => {
  expect(run(["help", command]).stdout.match(/--[a-z-]+/g)).toEqual(expect.arrayContaining(options));
});

test.each(Object.entries(released("json-keys.json")))("%s keeps its JSON keys", (command, keys) => {
  const printed = JSON.parse(inRelease([...command.split(" "), "--json"]).stdout);
  expect(typedPaths(printed)).toEqual(expect.arrayContaining(keys));
});

function typedPaths(value, path = "") {
  if (Array.isArray(value)) return value.flatMap((item) => typedPaths(item, `${path}[]`));
  if (value === null || typeof value !== "object") return [`${path}: ${value === null ? "null" : typeof value}`];
  return Object.entries(value).flatMap(([key, each]) => typedPaths(each, path ? `${path}.${key}` : key));
}
