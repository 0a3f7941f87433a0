// Presents the first fault of a whole program as one named check, so that it can stand beside a driver's.
import { type CheckOutcome, check } from "../../check/check.ts";
import { PRESETS } from "../../check/presets.ts";
import { type CheckResult, type Fault, failed, passed, skipped, verdictOf } from "../../check/result.ts";
import type { Doubt } from "../../check/study.ts";
import { COURSES, type CourseName } from "../../players/courses.ts";
import type { Colours } from "../output.ts";
import { invocationOf, takes } from "./invocation.ts";
import { outcomeJson } from "./report.ts";
import { Runner } from "./runner.ts";
import type { Scratch } from "./scratch.ts";

const NAME = "the program plays by the rule";
const runners = new Set<Runner>();

export interface ProgramResult extends CheckResult {
  readonly games: number;
  readonly misses: number | undefined;
  readonly setup: readonly string[];
  readonly opened?: string | undefined;
  readonly doubt?: Doubt;
}

export async function checkProgram(options: {
  command: string[];
  scratch: Scratch;
  course: CourseName | undefined;
  setup: string[] | undefined;
  misses: number | undefined;
  seed: string;
  onProgress: (text: string) => void;
}): Promise<ProgramResult> {
  const course = COURSES.find(({ name }) => name === (options.course ?? "stanford"))!;
  const preset = PRESETS[course.name];
  const invocation = invocationOf(preset, options.command, { setup: options.setup?.join(), misses: options.misses });
  const runner = new Runner(invocation, options.scratch);
  runners.add(runner);
  const outcome: CheckOutcome = await check(runner, {
    course,
    misses: invocation.misses,
    mayEndAtOneWord: preset.mayEndAtOneWord,
    takesLength: takes(invocation, "length"),
    seed: options.seed,
  });
  const { setup } = invocation;
  if (outcome.verdict === "unclear")
    return { games: 0, misses: undefined, setup, doubt: outcome, checks: [skipped(NAME, outcome.why)], remarks: [] };
  const { fault, remarks } = outcomeJson(outcome) as { fault?: Fault; remarks: string[] };
  const checks = [fault ? failed(NAME, fault) : passed(NAME)];
  return { games: outcome.games, misses: outcome.rules.misses, setup, checks, remarks };
}

export function stopPrograms(): void {
  for (const runner of runners) runner.close();
}

export function faultText({ message, advice, words, moves }: Fault, _context: object, _colours: Colours): string {
  const guesses = moves.map(({ letter, pattern }) => `${letter} ${pattern}`);
  return [message, advice, words.join(" "), ...guesses].filter(Boolean).join("\n");
}

export function checksText({ checks, remarks }: CheckResult, context: object, colours: Colours): string {
  const faults = checks.flatMap(({ fault }) => (fault ? faultText(fault, context, colours) : []));
  return [...checks.map(({ status, name }) => `${status}  ${name}`), ...faults, ...remarks, verdictOf(checks)].join(
    "\n",
  );
}

export function doubtText({ why }: Doubt, _context: object, _colours: Colours): string {
  return `cannot judge the program: ${why}.`;
}
