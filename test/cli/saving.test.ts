import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { COMMAND, file, json, launch, run, scratch, typed } from "../support/command.ts";

const ALPHABET = "abcdefghijklmnopqrstuvwxyz";
const pets = file("pets.txt", "cat\ncot\ndog\n");
const onWindows = process.platform === "win32";
const saving = (path, words = pets, length = 3) =>
  ["--words", words, "--length", length, "--misses", 8, "--no-debug", "--once", "--save", path].map(String);
const lettersIn = (name) =>
  JSON.parse(readFileSync(join(scratch, name), "utf8"))
    .moves.map((move) => move.letter)
    .join("");
const filesLike = (name) => readdirSync(scratch).filter((each) => each.includes(name));

test("a killed game resumes, and is reviewed", async () => {
  const saved = join(scratch, "killed.json");
  const game = launch(saving(saved));
  game.child.stdin.write(typed("oz"));
  await game.shows("misses remaining = 7");
  game.child.kill("SIGKILL");
  await game.status();
  expect(run(["play", "--resume", saved, "--once"], typed("cdg")).stdout).toMatch(
    /misses remaining = 7\n_ o _[\s\S]*5 guesses with 2 misses/,
  );
  expect(json(["review", saved]).moves.map((move) => move.letter)).toEqual([..."ozcdg"]);
  expect(filesLike("killed")).toEqual(["killed.json"]);
  expect(run(["--resume", saved])).toMatchObject({ status: 2, stderr: expect.stringMatching(/already won/) });
});

const record = readFileSync("test/fixtures/d1b6386/records/under-way.json", "utf8");
test.each([
  ["damaged", record.slice(0, 99), ["--resume"], /damaged/],
  ["newer", record.replace('"version": 1', '"version": 7'), ["--resume"], /newer version/],
  ["on another list", record, ["--words", "large", "--resume"], /another word list/],
  ["of an unknown host", record.replace(/"host": "\w+"/, '"host": "mine"'), ["--resume"], /no host "mine".*--host/],
  ["no record at all", "cat\ndog\n", ["--save"], /not overwritten/],
])("a file that is %s is refused and left as it was", (_, content, args, message) => {
  const path = file("refused.json", content);
  expect(run([...args, path], typed("p6hz"))).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  expect(readFileSync(path, "utf8")).toBe(content);
});

test.each(["--save", "--resume"])("%s leaves a read-only record alone", (option) => {
  const path = file(`read-only${option}.json`, record);
  chmodSync(path, 0o444);
  expect(run([option, path], typed("p6hz"))).toMatchObject({ status: 2, stderr: expect.stringMatching(/read-only/) });
  expect(readFileSync(path, "utf8")).toBe(record);
});

test.each(["nodir/", "nodir/game.json", "."])("--save %s is refused before play", (path) => {
  expect(run(saving(path), typed("z"))).toMatchObject({ status: 2, stdout: "" });
  expect(filesLike("nodir")).toEqual([]);
});

test.skipIf(onWindows)("a save that is cut short is told, and leaves the last whole one", () => {
  const args = saving("full.json", file("long.txt", ALPHABET), 26);
  const { stderr } = spawnSync("sh", ["-c", 'ulimit -f 2; exec "$@"', "sh", process.execPath, COMMAND, ...args], {
    cwd: scratch,
    input: typed(ALPHABET),
    encoding: "utf8",
  });
  expect(stderr).toContain("not saved: full.json");
  expect(lettersIn("full.json")).toMatch(/^a[b-y]*$/);
  expect(filesLike("full.json")).toEqual(["full.json"]);
});

test.skipIf(onWindows)("a save goes through a link, and keeps the file's mode", () => {
  chmodSync(file("private.json", record), 0o600);
  symlinkSync("private.json", join(scratch, "link.json"));
  run(saving("link.json"), typed("z"));
  expect(lstatSync(join(scratch, "link.json")).isSymbolicLink()).toBe(true);
  expect([lettersIn("private.json"), statSync(join(scratch, "private.json")).mode & 0o777]).toEqual(["z", 0o600]);
});

test("two runs on one file keep each other's moves", async () => {
  run(saving("shared.json"), typed("z"));
  const slow = launch(["--resume", join(scratch, "shared.json")]);
  await slow.shows("letter>");
  run(["--resume", "shared.json"], typed("q"));
  slow.child.stdin.end(typed("xy"));
  await slow.status();
  expect(slow.seen.stderr).toMatch(/^[^\n]*now kept in .*shared-2.json\n$/);
  expect([lettersIn("shared.json"), lettersIn("shared-2.json")]).toEqual(["zq", "zxy"]);
});

test("a list is found beside its record, past another of its name", () => {
  const words = [...ALPHABET].flatMap((first) => [...ALPHABET].map((second) => first + second));
  mkdirSync(join(scratch, "kept"));
  file("kept/pairs.txt", words.join("\n"));
  file("pairs.txt", "ox\nby\n");
  run(saving("game.json", "pairs.txt", 2), typed("z"), { cwd: join(scratch, "kept") });
  expect(run(["--resume", "kept/game.json", "--debug"]).stdout).toContain("# possible words: 625");
  for (const name of ["pairs.txt", "kept/pairs.txt"]) rmSync(join(scratch, name));
  expect(run(["--resume", "kept/game.json"])).toMatchObject({ status: 2, stderr: expect.stringMatching(/--words/) });
});

test("a game on a small list goes on when the list is gone", () => {
  run(saving("alone.json", file("gone.txt", "cat\ndog\n")), typed("d"));
  rmSync(join(scratch, "gone.txt"));
  const { stdout, stderr } = run(["--resume", "alone.json", "--once"], typed(["cat"]));
  expect(stdout).toContain("you guessed the word: cat");
  expect(stderr).toContain("gone.txt is not here, so only the words that were saved");
});
