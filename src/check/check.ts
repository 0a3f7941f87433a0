// `check/` judges a student's program, which is passed in as a `Program`.
//
//   const { checks, remarks } = await check(program, { course: "duke", seed: "1" });
//
// The steps are apart. `calibrate.ts` finds the setup and learns the program's style, `conversation.ts` talks, `style.ts`
// reads a reply, `judge.ts` holds it against the rule, and this file turns the findings of all games into named checks.
import { MAX_MISSES } from "../game/game.ts";
import type { Course, CourseName } from "../players/courses.ts";
import { type CheckRules, wordsInPlay } from "./answers.ts";
import { calibrate, type Doubt, isDoubt } from "./calibrate.ts";
import { ALL_HITS, ALL_MISSES, directedCases, MOST_MISSES, randomCases, repeatedCases } from "./cases.ts";
import { isTold } from "./conversation.ts";
import { dukeTrials, judgeDukeLines } from "./duke.ts";
import { type Evidence, exampleOf } from "./example.ts";
import { CHECK_IDS, CHECKS, type CheckId, definitionOf, isDuke, type Trial } from "./findings.ts";
import { likelyMistake } from "./mistakes.ts";
import { courseNamed, DEFAULT_COURSE, DEFAULT_MISSES, PRESETS } from "./presets.ts";
import { firstResult, type Program } from "./program.ts";
import { type Check, type CheckResult, type Fault, failed, isSlow, isWrongChoice, passed, skipped } from "./result.ts";
import { flakyCrash, gameTrial, inputProbes, type Subject } from "./trials.ts";

export interface CheckOptions {
  /** With none, the program is held to what all courses share: a largest family. */
  readonly course: CourseName | undefined;
  /** Found by reading the program's questions, if it is not given. */
  readonly setup?: readonly string[] | undefined;
  /** Told to the program or learned from it, if it is not given. */
  readonly misses?: number | undefined;
  readonly seed: string;
  readonly onProgress?: ((text: string) => void) | undefined;
}

export interface ProgramResult extends CheckResult {
  readonly games: number;
  /** Undefined if it has no limit, or was not understood. */
  readonly misses: number | undefined;
  readonly setup: readonly string[];
  /** The dictionary that it was seen to read. */
  readonly opened: string | undefined;
  /** Set if it was not understood. Every check is then skipped. */
  readonly doubt?: Doubt;
}

const RANDOM_GAMES = 8;
/** Each hang or flood must be waited for, so the games stop after so many. */
const MOST_SLOW_FAULTS = 3;

export async function check(program: Program, options: CheckOptions): Promise<ProgramResult> {
  const course = courseNamed(options.course ?? DEFAULT_COURSE);
  const preset = PRESETS[options.course ?? DEFAULT_COURSE];
  options.onProgress?.("learning how the program shows a game…");
  const calibration = await calibrate(program, { ...options, preset });
  if (isDoubt(calibration)) return unjudged(calibration, course, 0);

  const { approach, misses } = calibration;
  const subject = { ...calibration, rules: { course, misses, liberty: preset.liberty } };
  const trials = trialsFor(subject, options.seed);
  const evidence = await runAll(trials, subject, options);
  const games = evidence.length;
  const isComplete = !subject.isBroken && games === trials.length;
  if (subject.flakyCrash) {
    const outcome = { conversation: subject.flakyCrash, findings: [flakyCrash(subject.flakyCrash)] };
    evidence.push({ trial: trials[0]!, outcome });
  }

  options.onProgress?.("shrinking the examples of any faults…");
  const checks = await checksFrom(evidence, subject, isComplete);
  const unclear = evidence.find(({ outcome }) => outcome.unclear)?.outcome;
  if (unclear && !checks.some(({ fault }) => fault)) {
    const doubt = { why: unclear.unclear!, remedies: [], conversation: unclear.conversation, setup: approach.setup };
    return unjudged(doubt, course, games);
  }

  // The probes of odd input measure a game's length, which says nothing if the misses are counted wrongly anyway.
  const miscounts = checks.some(
    ({ name, fault }) => fault && [CHECKS.misses, CHECKS.ending].some((each) => each.name === name),
  );
  const remarks = new Set(miscounts ? [] : evidence.flatMap(({ outcome }) => outcome.remark ?? []));
  if (misses === MAX_MISSES && isComplete)
    remarks.add(`It allows more than ${MOST_MISSES} misses, so no loss was checked.`);
  else if (misses > MOST_MISSES && isComplete)
    remarks.add(`No game here has ${misses} misses, so no loss was checked.`);
  return {
    checks,
    remarks: [...remarks],
    games,
    misses: misses === MAX_MISSES ? undefined : misses,
    setup: approach.setup,
    opened: subject.first.opened,
  };
}

function checkIdsFor(rules: CheckRules): CheckId[] {
  return CHECK_IDS.filter((id) => definitionOf(id).appliesTo?.(rules) ?? true);
}

/** The checks of a program that could not be played. They are listed all the same, so that scores stay comparable. */
export function skippedChecks(course: Course, reason: string): Check[] {
  return checkIdsFor({ course, misses: DEFAULT_MISSES }).map((id) => skipped(definitionOf(id).name, reason));
}

function unjudged(doubt: Doubt, course: Course, games: number): ProgramResult {
  const checks = skippedChecks(course, `The program was not understood: ${doubt.why}.`);
  return {
    checks,
    remarks: [],
    games,
    misses: undefined,
    setup: doubt.setup,
    opened: doubt.conversation.opened,
    doubt,
  };
}

function trialsFor(subject: Subject, seed: string): Trial[] {
  const { rules, approach } = subject;
  if (subject.isBroken) return [gameTrial(subject, ALL_HITS)];
  const all = [
    ALL_HITS,
    ALL_MISSES,
    ...directedCases(rules),
    ...repeatedCases(rules),
    ...randomCases(seed, RANDOM_GAMES),
  ];
  const cases = isTold(approach, "length")
    ? all
    : all.filter(({ length }) => length === ALL_HITS.length).map((each) => ({ ...each, words: wordsInPlay(each) }));
  return [
    ...cases.map((testCase) => gameTrial(subject, testCase, isDuke(rules) ? judgeDukeLines : undefined)),
    ...inputProbes(subject),
    ...(isDuke(rules) ? dukeTrials(subject) : []),
  ];
}

async function runAll(
  trials: readonly Trial[],
  { approach }: Subject,
  { onProgress }: CheckOptions,
): Promise<Evidence[]> {
  const evidence: Evidence[] = [];
  let played = 0;
  let slowFaults = 0;
  await firstResult(trials, approach.program.lanes, async (trial, index) => {
    let outcome = await trial.run(trial.testCase, approach.patience);
    if (outcome.unclear && outcome.conversation.isTimed) outcome = await trial.run(trial.testCase, "great");
    evidence[index] = { trial, outcome };
    onProgress?.(`game ${++played} of ${trials.length}…`);
    if (outcome.findings.some(({ fault }) => fault && isSlow(fault))) slowFaults++;
    return slowFaults >= MOST_SLOW_FAULTS || undefined;
  });
  return evidence;
}

async function checksFrom(evidence: readonly Evidence[], subject: Subject, isComplete: boolean): Promise<Check[]> {
  const checks = new Map<string, Check>();
  for (const id of checkIdsFor(subject.rules)) {
    const { name, ifUnseen = "No game got far enough to show it.", dependsOn = [] } = definitionOf(id);
    const findings = evidence.flatMap(({ outcome }) => outcome.findings).filter((finding) => finding.check === id);
    const cause = dependsOn.map((other) => checks.get(other)).find((other) => other?.fault);
    const fault = cause ? undefined : await exampleOf(id, evidence, subject.approach);

    let result: Check;
    if (fault) result = failed(name, { ...fault, advice: adviceOn(fault, evidence, subject) });
    else if (cause && findings.some((finding) => finding.fault))
      result = skipped(name, `It cannot be judged until "${cause.name}" passes.`);
    else if (!isComplete) result = skipped(name, "The games were stopped, because the program kept failing.");
    else result = findings.some((finding) => !finding.fault) ? passed(name) : skipped(name, ifUnseen);
    checks.set(id, result);
  }
  return [...checks.values()];
}

function adviceOn(fault: Fault, evidence: readonly Evidence[], { rules }: Subject): string {
  if (!isWrongChoice(fault)) return "";
  const observed = evidence.flatMap(({ outcome: { conversation, moves } }) =>
    moves ? [{ testCase: conversation.testCase, moves }] : [],
  );
  return likelyMistake(rules.course, observed);
}
