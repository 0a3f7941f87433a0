// The work of the `check` command, apart from it so that no other command loads any of this.
import { constants } from "node:os";
import { type CheckOptions, type CheckOutcome, check } from "../../check/check.ts";
import { DEFAULT_MISSES, PRESETS } from "../../check/presets.ts";
import { COURSES, type CourseName } from "../../players/courses.ts";
import { EXIT_BAD_USAGE, UsageError } from "../failure.ts";
import { coloursFor, notify, print, printJson } from "../output.ts";
import { casesJson, casesTable } from "./case-list.ts";
import { type InvocationOptions, invocationOf, takes } from "./invocation.ts";
import { doubtText, failText, outcomeJson, passText } from "./report.ts";
import { Runner } from "./runner.ts";

const EXIT_FAULT = 1;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

export interface CheckCommandOptions extends InvocationOptions {
  readonly course?: CourseName;
  readonly seed: string;
  readonly cases?: boolean;
  readonly json?: boolean;
}

export async function runCheck(command: readonly string[], options: CheckCommandOptions): Promise<void> {
  const course = COURSES.find(({ name }) => name === options.course);
  if (!course) throw new UsageError(`name the course with --course: ${COURSES.map(({ name }) => name).join(", ")}`);
  const preset = PRESETS[course.name];
  const invocation = invocationOf(preset, command, options);
  const colours = coloursFor();

  if (options.cases) {
    const rules = { course, misses: invocation.misses ?? DEFAULT_MISSES };
    return options.json ? printJson(casesJson(rules)) : print(casesTable(rules, colours));
  }
  if (!command[0])
    throw new UsageError(`give the command that runs the program: check --course ${course.name} -- python3 hangman.py`);

  const runner = new Runner(invocation, process.cwd());
  const outcome = await checkAndClose(runner, {
    course,
    misses: invocation.misses,
    mayEndAtOneWord: preset.mayEndAtOneWord,
    takesLength: takes(invocation, "length"),
    seed: options.seed,
  });

  if (outcome.verdict === "unclear") {
    const around = { otherDictionaries: runner.scratch.otherDictionaries(), holdsOutput: runner.holdsOutput };
    notify(doubtText(outcome, invocation, around, coloursFor(process.stderr.isTTY === true)));
    process.exitCode = EXIT_BAD_USAGE;
    return;
  }
  if (outcome.verdict === "fail") process.exitCode = EXIT_FAULT;
  if (options.json) printJson(outcomeJson(outcome));
  else if (outcome.verdict === "pass") print(passText(outcome, invocation, colours));
  else print(failText(outcome, invocation, colours));
}

/** However this process ends, short of SIGKILL, the program's processes and the copies go first. */
async function checkAndClose(runner: Runner, options: CheckOptions): Promise<CheckOutcome> {
  const close = () => {
    runner.close();
    showStatus("");
  };
  process.on("exit", close);
  for (const signal of SIGNALS) process.on(signal, () => process.exit(128 + (constants.signals[signal] ?? 0)));
  showStatus("learning how the program shows a game…");
  try {
    return await check(runner, {
      ...options,
      onProgress: ({ played, planned, isShrinking }) =>
        showStatus(isShrinking ? "found a fault; shrinking the example…" : `game ${played} of ${planned}…`),
    });
  } finally {
    close();
  }
}

function showStatus(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text.slice(0, (process.stderr.columns || 80) - 1)}`);
}
