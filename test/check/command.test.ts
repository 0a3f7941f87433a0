import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test, vi } from "vitest";
import { COMMAND, json, run, scratch } from "../support/command.ts";
import { folderWith, testWith } from "../support/submissions.ts";

const PROGRAM = [process.execPath, resolve("test/check/program.mjs")];
const OWN_FILES = { "lowerwords.txt": "moist\ncable\ntable\n", "mine.txt": "moist\ncable\n", "scores.txt": "3 wins" };

const submission = () => folderWith(OWN_FILES);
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
  expect(stdout).toContain("evil-hangman check --course duke --dictionary mine.txt --setup 'p,{length},h' --");
  expect(stdout).toMatch(/^Passed: /m);
  expect(status).toBe(0);
});

testWith("python3")("with no options, the faulty example is reported as the docs show it, and to Gradescope", () => {
  const results = join(scratch, "results.json");
  const { status, stdout } = run(["check", "--gradescope", results], "", { cwd: "examples/submissions/faulty" });
  const [, shown] = /^```text\n(Called.*?)^```/ms.exec(readFileSync("docs/checking.md", "utf8"));
  for (const part of shown.split(/^ *…\n/m)) expect(stdout).toContain(part);
  expect(status).toBe(1);

  const { tests, output_format } = JSON.parse(readFileSync(results, "utf8"));
  expect(tests.map(({ name, score }) => `${score ? "ok  " : "FAIL"}  ${name}`)).toEqual(
    stdout.match(/(?<=^ {2})(ok {2}|FAIL) {2}.*/gm),
  );
  expect(tests.find(({ score }) => score === 0)).toMatchObject({
    max_score: 1,
    output: expect.stringContaining("family"),
  });
  expect(output_format).toBe("text");
});

const READS_LAST_WORD_TWICE = `
text = open("words.txt").read()
words = text.split() + (text.split()[-1:] if text.endswith("\\n") else [])
words, shown = [word for word in words if len(word) == 5], "_____"
while "_" in shown:
    letter = input(shown + "\\nGuess: ")
    keys = ["".join(new if new == letter else old for old, new in zip(shown, word)) for word in words]
    shown = max(sorted(keys), key=keys.count)
    words = [word for word, key in zip(words, keys) if key == shown]
`;

testWith("python3")("a line break after the last word counts only if the student's own dictionary has one", () => {
  const statusWith = (words) =>
    run(["check"], "", { cwd: folderWith({ "game.py": READS_LAST_WORD_TWICE, "words.txt": words }) }).status;
  expect([statusWith("cable\nmoist"), statusWith("cable\nmoist\n")]).toEqual([0, 1]);
});

test("a flood is cut off and told as JSON, also if the shell has dropped the --", () => {
  const [node, script] = PROGRAM;
  const args = ["check", "--course", "duke", "--json", node, "--no-warnings", script];
  expect(JSON.parse(run(args, "", surroundings({ habit: "floods" })).stdout)).toMatchObject({
    verdict: "fail",
    fault: { kind: "flood", words: ["poker"], moves: [{ letter: "k", pattern: "_____" }], expected: ["__k__"] },
    ran: { command: [node, "--no-warnings", script], dictionary: "lowerwords.txt", build: null },
  });
});

test.each([
  [
    "a dictionary that is not replaced",
    { file: "mine.txt" },
    ["--setup", "p,{length},h"],
    /ignore the dictionary.*--dictionary.*also has mine\.txt/s,
  ],
  ["a setup that is too short", {}, ["--setup", "p,{length}"], /\(e\)asy\?\n {2}typed: k.*--setup/s],
  ["a dictionary in another folder", {}, ["--dictionary", resolve("words.txt")], /not a file's path from this folder/],
])("%s gives no verdict, and names the way out", (_, settings, options, message) => {
  expect(check(settings, ...options)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test.each([
  [[], /no source in Python/],
  [["--cases"], /--course: duke, roanoke/],
  [["--cuorse", "duke"], /unknown option "--cuorse"/],
  [[".", "--jsno"], /unknown option "--jsno"/],
  [["ada", "bob"], /use grade/],
  [["homework"], /"homework": there is no such program or folder/],
  [["--course", "duke", "--", "no-such-program", "game"], /cannot run "no-such-program"/],
])("check %j is refused", (args, message) => {
  const cwd = folderWith({ "ada/notes": "", "bob/notes": "" });
  expect(run(["check", ...args], "", { cwd })).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test("a failure of check itself is no verdict, and Gradescope is told why", () => {
  const [missing, results] = [join(scratch, "missing"), join(scratch, "refused.json")];
  const env = { ...process.env, TMPDIR: missing, TEMP: missing };
  expect(run(["check", "--gradescope", results], "", { cwd: submission(), env }).status).toBe(2);
  expect(JSON.parse(readFileSync(results, "utf8"))).toMatchObject({
    score: 0,
    output: expect.stringContaining(missing),
  });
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
