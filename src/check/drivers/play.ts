// Plays one game through a driver, and holds every value that comes back against the contract.
import { BLANK } from "../../words/pattern.ts";
import {
  answered,
  faultAt,
  type PendingAnswer,
  pendingAnswer,
  startGame,
  wordsInPlay,
  wrongAnswer,
} from "../answers.ts";
import { courseNamed } from "../presets.ts";
import type { Case } from "../program.ts";
import { type AnsweredGuess, type Fault, type FaultKind, plainFault } from "../result.ts";
import { type Call, callText, type Driver, type Outcome, outcomeText } from "./calls.ts";
import { type Contract, type Example, MISSES, type Moment } from "./contract.ts";

/** What one call showed about one check. With neither a fault nor a reason to skip, it went right. */
export interface CallFinding {
  readonly check: string;
  readonly fault?: Fault | undefined;
  readonly reason?: string;
}

export interface PlayedGame {
  readonly testCase: Case;
  /** The answers that were given, up to and with the first wrong one. */
  readonly moves: readonly AnsweredGuess[];
  readonly findings: readonly CallFinding[];
}

interface Exchange {
  readonly call: Call;
  readonly outcome: Outcome;
}

/** The checks that every game makes, by the kind of their fault. */
export function gameChecks({ chooser }: Contract) {
  return {
    crash: `${chooser} answers every guess`,
    impossible: `${chooser} gives patterns that some word fits`,
    family: `${chooser} keeps a largest family`,
    tie: `${chooser} breaks ties by the course's rule`,
  };
}

const KINDS: Record<Exclude<Outcome["is"], "absent">, FaultKind> = {
  returned: "function",
  threw: "crash",
  exit: "crash",
  hang: "hang",
  flood: "flood",
};

/** The driver's process has gone, and the game with it. */
export const isLost = (outcome: Outcome): boolean => outcome.is === "exit" || outcome.is === "hang";

async function exchange(driver: Driver, call: Call): Promise<Exchange> {
  const outcome = await driver(call);
  if (outcome.is !== "absent" || !call.fallback) return { call, outcome };
  const earlier = await exchange(driver, call.fallback);
  return earlier.outcome.is === "absent" ? { call, outcome } : earlier;
}

const dialogueOf = (exchanges: readonly Exchange[]) =>
  exchanges.map(({ call, outcome }) => ({ typed: callText(call), printed: outcomeText(outcome) }));

/** The finding for a call that went wrong, which is the last of the exchanges. */
function wrongCall(
  check: string,
  exchanges: readonly Exchange[],
  wanted?: string,
  example?: Partial<Fault>,
): CallFinding {
  const { call, outcome } = exchanges.at(-1)!;
  if (outcome.is === "absent")
    return { check, reason: `It has no ${call.name} that can be called as the handout says.` };
  const message = `${callText(call)} ${outcomeText(outcome)}.${wanted ? ` It should ${wanted}.` : ""}`;
  // An exception of the wrong type is a wrong result, and no crash.
  const kind = outcome.is === "threw" && wanted?.startsWith("throw") ? "function" : KINDS[outcome.is];
  const details = { dialogue: dialogueOf(exchanges) };
  return { check, fault: { ...plainFault(kind, message), ...example, kind, message, details } };
}

export async function tryExample(driver: Driver, check: string, example: Example): Promise<CallFinding> {
  const exchanges: Exchange[] = [];
  for (const call of example.after ?? []) {
    exchanges.push(await exchange(driver, call));
    const { outcome } = exchanges.at(-1)!;
    if (outcome.is !== "returned") return { check, reason: `Before it, ${callText(call)} ${outcomeText(outcome)}.` };
  }
  const last = await exchange(driver, example.call);
  return example.accepts(last.outcome) ? { check } : wrongCall(check, [...exchanges, last], example.wanted);
}

/** Courses differ in their blank, and in whether spaces part the places. */
export function patternIn(value: unknown, length: number): string | undefined {
  const pattern = typeof value === "string" ? value.replace(/\s/g, "").replace(/[-*?.]/g, BLANK) : "";
  return pattern.length === length ? pattern : undefined;
}

export async function playByCalls(driver: Driver, contract: Contract, testCase: Case): Promise<PlayedGame> {
  const course = courseNamed(contract.course);
  const checks = gameChecks(contract);
  const findings: CallFinding[] = [];
  const moves: AnsweredGuess[] = [];
  /** The calls that moved the game on. A getter is shown only when it is the one at fault. */
  const history: Exchange[] = [];
  let game = startGame(testCase, MISSES);
  let turn: PendingAnswer | undefined;

  function fail(check: string, last: Exchange, wanted?: string): false {
    const example = turn
      ? faultAt(turn, game.pattern, "function", "")
      : { words: wordsInPlay(testCase), dictionary: testCase.words };
    findings.push(wrongCall(check, [...new Set([...history, last])], wanted, example));
    return false;
  }

  // Each of these steps returns whether the game can go on.
  async function advance(call: Call): Promise<boolean> {
    const made = await exchange(driver, call);
    history.push(made);
    return made.outcome.is === "returned" || fail(checks.crash, made);
  }

  async function judgeAnswer(turn: PendingAnswer): Promise<boolean> {
    findings.push({ check: checks.crash });
    const source = contract.pattern;
    const made = typeof source === "function" ? history.at(-1)! : await exchange(driver, source);
    const value = made.outcome.is === "returned" ? made.outcome.value : undefined;
    const pattern = patternIn(typeof source === "function" ? source(value, turn) : value, testCase.length);
    if (pattern === undefined) {
      const allowed = turn.allowed.map((family) => `${family.pattern} (${family.pool.words().join(", ")})`);
      return fail(checks.impossible, made, `answer with the family ${allowed.join(" or ")}`);
    }

    moves.push({ letter: turn.letter, pattern });
    const fault = wrongAnswer(turn, pattern);
    if (fault) {
      const details = { ...fault.details, dialogue: dialogueOf([...new Set([...history, made])]) };
      findings.push({ check: checks[fault.kind as keyof typeof checks], fault: { ...fault, details } });
      return false;
    }
    const [first, second] = turn.families;
    findings.push({ check: checks.impossible });
    if (second) findings.push({ check: second.size === first!.size ? checks.tie : checks.family });
    game = answered(turn, pattern);
    return true;
  }

  async function probe(moment: Moment): Promise<boolean> {
    for (const [check, expect] of Object.entries(contract.probes)) {
      const expectation = expect(moment);
      if (!expectation) continue;
      const made = expectation.call ? await exchange(driver, expectation.call) : history.at(-1)!;
      if (expectation.accepts(made.outcome)) findings.push({ check });
      else fail(check, made, expectation.wanted);
      if (isLost(made.outcome)) return false;
    }
    return !moment.isLast;
  }

  const played = { testCase, moves, findings };
  for (const call of contract.start(testCase)) if (!(await advance(call))) return played;
  if (!(await probe({ testCase, game, isLast: false }))) return played;
  for (const [index, letter] of testCase.guesses.entries()) {
    turn = pendingAnswer(testCase, game, letter, course);
    if (!(await advance(contract.guess(turn))) || !(await judgeAnswer(turn))) break;
    const isLast = game.status !== "playing" || index === testCase.guesses.length - 1;
    if (contract.probesOnlyEnds && !isLast) continue;
    if (!(await probe({ testCase, game, turn, isLast }))) break;
  }
  return played;
}
