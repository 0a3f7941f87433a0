import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test, vi } from "vitest";
import { COMMAND, json, run, scratch } from "../support/command.ts";

const PROGRAM = [process.execPath, resolve("test/check/program.mjs")];
const OWN_FILES = { "lowerwords.txt": "moist\ncable\ntable\n", "mine.txt": "moist\ncable\n", "scores.txt": "3 wins" };

function submission() {
  const folder = mkdtempSync(join(scratch, "submission "));
  for (const [name, text] of Object.entries(OWN_FILES)) writeFileSync(join(folder, name), text);
  return folder;
}

const surroundings = (settings) => ({ cwd: submission(), env: { ...process.env, STUDENT: JSON.stringify(settings) } });

function check(settings, ...options) {
  const { cwd, env } = surroundings(settings);
  const done = run(["check", "--course", "duke", ...options, "--", ...PROGRAM], "", { cwd, env });
  expect(Object.fromEntries(readdirSync(cwd).map((name) => [name, readFileSync(join(cwd, name), "utf8")]))).toEqual(
    OWN_FILES,
  );
  return done;
}

test("a right program passes, and its files are as they were", () => {
  const { status, stdout } = check({ file: "mine.txt" }, "--dictionary", "mine.txt");
  expect(stdout).toContain("Passed: no fault in 40 games, with 8 misses.");
  expect(status).toBe(0);
});

test("a fault is shown as the docs show it", () => {
  const { status, stdout } = check({ mistake: "has no tie rule", style: { spacing: "spaced", prompt: "letter> " } });
  const [shown] = /^Fault \(tie\).*?(?= {2}2\. Run)/ms.exec(readFileSync("docs/checking.md", "utf8"));
  expect(stdout.slice(0, shown.length)).toBe(shown);
  expect(status).toBe(1);
});

test("a flood is cut off, and told as JSON", () => {
  expect(JSON.parse(check({ habit: "floods" }, "--json").stdout)).toMatchObject({
    verdict: "fail",
    games: 1,
    fault: { kind: "flood", words: ["poker"], moves: [{ letter: "k", pattern: "_____" }], expected: ["__k__"] },
  });
});

test.each([
  [
    "another dictionary",
    { file: "mine.txt" },
    [],
    /ignore the dictionary.*typed: k.*--dictionary.*also has mine\.txt/s,
  ],
  ["a setup that is too long", {}, ["--setup", "p,{length},h,n"], /only 3 of the setup's 4.*--setup/s],
  ["a setup that is too short", {}, ["--setup", "p,{length}"], /\| Difficulty:\n {2}typed: k.*--setup/s],
  ["a dictionary in another folder", {}, ["--dictionary", resolve("words.txt")], /not a file's path from this folder/],
])("%s gives no verdict, and names the way out", (_, settings, options, message) => {
  expect(check(settings, ...options)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test.each([
  [["--", "python3"], /--course: duke, roanoke/],
  [["--course", "duke"], /give the command/],
  [["--course", "duke", "--", "no-such-program"], /cannot run "no-such-program"/],
])("check %j is refused", (args, message) => {
  expect(run(["check", ...args])).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test.skipIf(process.platform === "win32")("Ctrl-C leaves no process and no copy", async () => {
  const log = join(scratch, "started.txt");
  const options = surroundings({ habit: "starts a child and sleeps", log });
  const checker = spawn(process.execPath, [COMMAND, "check", "--course", "duke", "--", ...PROGRAM], options);
  const started = () => (existsSync(log) ? readFileSync(log, "utf8") : "");
  await expect.poll(started, { timeout: 60_000 }).toContain("\n");
  checker.kill("SIGINT");
  expect((await once(checker, "close"))[0]).toBe(130);

  const [, program, child, copy] = /(\d+) (\d+) (.*)/.exec(started());
  expect(existsSync(copy)).toBe(false);
  for (const pid of [program, child])
    await vi.waitFor(() => expect(() => process.kill(Number(pid), 0)).toThrow("ESRCH"), { timeout: 30_000 });
});

test("--cases gives each allowed answer, with those that may follow it", () => {
  const { cases } = json(["check", "--course", "byu", "--cases"]);
  expect(cases.find(({ name }) => name === "a tie of outer and inner places")).toMatchObject({
    words: ["eagle", "sheep"],
    answers: [{ letter: "e", pattern: "e___e", words: ["eagle"], missesLeft: 7, answers: [] }],
  });
  expect(cases.find(({ name }) => name === "a hit shrinks the pool").answers[0].answers).toHaveLength(1);
});
