import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ALL_HITS, ALL_MISSES } from "../../src/check/cases.ts";
import { PRESETS } from "../../src/check/presets.ts";
import { study } from "../../src/check/study.ts";
import { blindWatcher } from "../../src/cli/check/activity.ts";
import { invocationOf } from "../../src/cli/check/invocation.ts";
import { Runner } from "../../src/cli/check/runner.ts";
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

describe.each([
  ["where the system shows what it does", undefined],
  ["by its output alone", blindWatcher],
])("a program is followed %s", (_, watcher) => {
  function runner(habit) {
    vi.stubEnv("STUDENT", JSON.stringify({ habit }));
    const made = new Runner(invocationOf(PRESETS.duke, PROGRAM, {}), submission(), watcher);
    onTestFinished(() => made.close());
    // Finding this out from silence alone takes a quarter of a minute.
    made.holdsOutput = habit === "holds its output" && watcher !== undefined;
    return made;
  }

  // A busy machine can spoil what is told by silence, so it gets the second chance that a check would give it.
  const studied = async (program) => {
    const first = await study(program, undefined, "usual");
    return first.misses === 8 ? first : study(program, undefined, "great");
  };

  // A pause after what looks like a prompt can be told from waiting only with the system's word.
  const canSee = !watcher && process.platform === "linux";
  test.each(["uses readline", "holds its output", ...(canSee ? ["pauses", "starts a timer"] : [])])(
    "when it %s",
    async (habit) => {
      const { misses, played, why } = await studied(runner(habit));
      expect(misses, why).toBe(8);
      expect(played.map(({ game }) => game)).toEqual([ALL_HITS, ALL_MISSES]);
      expect(played[0].transcript.replies.map(({ text }) => /[_a-z]{5}(?=\nGuess:)/.exec(text)?.[0])).toEqual([
        "_____",
        "__k__",
        "_ok__",
        "_oke_",
      ]);
    },
  );
});

test.runIf(process.platform === "linux")("a program that sleeps for good has hung", async () => {
  vi.stubEnv("STUDENT", JSON.stringify({ habit: "starts a child and sleeps", log: join(scratch, "slept.txt") }));
  const runner = new Runner(invocationOf(PRESETS.duke, PROGRAM, {}), submission());
  onTestFinished(() => runner.close());
  const { replies } = await runner.play(ALL_HITS, () => false, "little");
  expect(replies.map(({ state }) => state)).toEqual(["waiting", "hang"]);
});

test.each([
  ["byu", ["java", "Game"], {}, { command: ["java", "Game", "{words}", "{length}", "{misses}"], misses: 7 }],
  ["byu", ["java", "Game", "a.txt", "5", "9"], {}, { command: ["java", "Game", "a.txt", "5", "9"], misses: undefined }],
  ["duke", ["game"], {}, { setup: ["p", "{length}", "h"], misses: 8 }],
  ["duke", ["game"], { setup: "p, {length}, e" }, { setup: ["p", "{length}", "e"], misses: undefined }],
  ["washington", ["game"], { setup: "", misses: 3 }, { setup: [], misses: 3 }],
])("%s, run as %j with %j", (course, command, options, expected) => {
  expect(invocationOf(PRESETS[course], command, options)).toMatchObject(expected);
});
