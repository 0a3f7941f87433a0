import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import Papa from "papaparse";
import { expect, test, vi } from "vitest";
import { gradeOf, gradesCsv, noVerdict } from "../../src/cli/grade/grades.ts";
import { run, scratch } from "../support/command.ts";
import { folderWith, testWith } from "../support/submissions.ts";

const parsed = (csv) => Papa.parse(csv, { skipEmptyLines: true }).data;

testWith("python3")("the examples are graded, and a folder that cannot be checked costs only its own row", () => {
  const all = folderWith({ "no program/notes.txt": "", "typo/game.py": "print(", "late.zip": "", ".hidden/a.py": "" });
  cpSync(resolve("examples/submissions"), all, { recursive: true });
  const csv = join(scratch, "grades.csv");
  const { status, stdout, stderr } = run(["grade", all, "--json", "--csv", csv]);
  const { submissions } = JSON.parse(stdout);
  expect(submissions).toMatchObject([
    { name: "faulty", verdict: "fail", course: "duke" },
    { name: "no program", verdict: "none", score: 0, reason: expect.stringContaining("no source") },
    { name: "right", verdict: "pass", score: 1, ran: { command: [expect.any(String), "CleverHangman.py"] } },
    { name: "typo", verdict: "none", reason: expect.stringContaining("does not compile") },
  ]);
  const [{ checks, score }] = submissions;
  expect(new Set(checks.flatMap(({ fault }) => fault?.kind ?? []))).toEqual(new Set(["tie", "dialogue"]));
  expect(score).toBe(checks.filter(({ status }) => status === "pass").length / checks.length);
  expect(parsed(readFileSync(csv, "utf8")).map((row) => row[1])).toEqual(["verdict", "fail", "none", "pass", "none"]);
  expect(stderr).toContain('"late.zip"');
  expect(status).toBe(0);
});

test("a submission that takes too long is stopped, and leaves no process and no copy", async () => {
  const [log, temporary] = [join(scratch, "pids.txt"), folderWith({})];
  const spins = `require("fs").appendFileSync(${JSON.stringify(log)}, process.pid + " "); process.stdin; for (;;);`;
  const all = folderWith({ "spins/game.js": spins });
  const env = { ...process.env, TMPDIR: temporary, TEMP: temporary };
  const { status, stdout } = run(["grade", all, "--timeout", 3], "", { env });
  expect(stdout).toMatch(/^spins +- +none +- +it was stopped after 3 seconds/m);
  expect([status, readdirSync(temporary)]).toEqual([0, []]);
  // On a very busy machine it may have been stopped before it began.
  for (const pid of existsSync(log) ? readFileSync(log, "utf8").trim().split(" ") : [])
    await vi.waitFor(() => expect(() => process.kill(Number(pid), 0)).toThrow("ESRCH"), { timeout: 30_000 });
});

test.each([
  ["a folder that is not there", () => ["missing"], /missing: no such file/],
  ["one submission", () => [folderWith({ "game.py": "" })], /use check/],
  ["a CSV file that cannot be written", () => [folderWith({ "a/b": "" }), "--csv", "missing/a.csv"], /a\.csv: no such/],
])("%s is refused before any work", (_, args, message) => {
  expect(run(["grade", ...args()])).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("no cell of the CSV is a formula, and each check has a column", () => {
  const checks = [
    { name: "one", status: "pass" },
    { name: "two", status: "skipped" },
  ];
  const names = ["=1+1", " +1", "-1", "@a"];
  const grades = [
    gradeOf('Zoë, "Z"\n', { verdict: "pass", course: null, checks }),
    ...names.map((name) => noVerdict(name, "=2\nmore")),
  ];
  expect(parsed(gradesCsv(grades))).toEqual([
    ["name", "verdict", "score", "course", "problem", "one", "two"],
    ['Zoë, "Z"\\u{a}', "pass", "0.5", "", "skipped: two", "pass", "skipped"],
    ...names.map((name) => [`'${name}`, "none", "0", "", "'=2", "", ""]),
  ]);
});
