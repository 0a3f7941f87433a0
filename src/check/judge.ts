// Holds a program's answers against a course's rule. It sees only parsed replies, never a process, and whatever can be
// read in two ways is read in the program's favour.
import { countedMisses } from "../basics/text.ts";
import type { Family } from "../game/families.ts";
import { type Game, MAX_MISSES } from "../game/game.ts";
import { agreeOn, BLANK } from "../words/pattern.ts";
import {
  answered,
  type CheckRules,
  faultAt,
  type PendingAnswer,
  pendingAnswer,
  startGame,
  wrongAnswer,
} from "./answers.ts";
import { type BoardStyle, isEmpty } from "./board.ts";
import { SPARE_LETTER } from "./cases.ts";
import type { Finding } from "./findings.ts";
import { looksLikePrompt, saysGameIsOver } from "./phrases.ts";
import { type Case, FAILURES, isFailure } from "./program.ts";
import { type AnsweredGuess, isWrongChoice } from "./result.ts";
import type { ParsedReply } from "./style.ts";

/** A program that waits for its first guess. */
export interface Opponent {
  readonly opening: ParsedReply;
  readonly board: BoardStyle;
  guess(letter: string): Promise<ParsedReply>;
}

export interface JudgedTurn {
  readonly turn: PendingAnswer;
  readonly reply: ParsedReply;
  /** The game after the answer, if that was right. */
  readonly after?: Game | undefined;
}

export interface Ruling {
  readonly findings: Finding[];
  readonly turns: JudgedTurn[];
  readonly moves: AnsweredGuess[];
  readonly unclear?: string | undefined;
  readonly remark?: string | undefined;
}

/** What one reply shows. */
interface Step {
  readonly findings?: readonly Finding[];
  readonly after?: Game;
  readonly unclear?: string;
  readonly remark?: string;
}

const ONE_WORD_REMARK = "It ends a game as soon as one word is left, which the handout can be read to allow.";
const LAST_MISS_REMARK = "With one miss left it takes any miss, even of a smaller family, since that wins the game.";
const notAsking = (guess: number) => `it may not have been asking for guess ${guess}`;

/** Plays the case up to its end or its first wrong answer. A wrong count does not stop it, as that would hide the rest. */
export async function judge(testCase: Case, opponent: Opponent, rules: CheckRules): Promise<Ruling> {
  const ruling: Ruling = { findings: [], turns: [], moves: [] };
  const { opening, board } = opponent;
  let game = startGame(testCase, rules.misses);
  if (opening.state !== "waiting") return { ...ruling, unclear: "it did not get as far as a first guess" };
  if (board.isShownAtStart && opening.pattern !== game.pattern)
    return { ...ruling, unclear: `it did not start a game of ${testCase.length} letters` };

  const prompts = [opening];
  for (const letter of testCase.guesses) {
    const turn = pendingAnswer(testCase, game, letter, rules.course);
    const reply = await opponent.guess(letter);
    const isOver = reply.hasStopped || mayHaveEnded(turn, reply);
    const step = isOver ? await judgeStop(turn, reply, opponent, rules) : judgeAnswer(turn, reply);
    const fault = step.findings?.find((finding) => finding.fault)?.fault;

    // A guess that went to some other question proves nothing, and nor does any after it. But a program that falls
    // silent in the middle of a remark, and stays silent, has hung.
    const stray = prompts.findIndex(
      (each) => !each.asksForGuess && (fault?.kind !== "hang" || looksLikePrompt(each.text)),
    );
    if (fault && stray >= 0) return { ...ruling, unclear: notAsking(stray + 1) };

    ruling.findings.push(...(step.findings ?? []));
    ruling.turns.push({ turn, reply, after: step.after });
    if (step.after) ruling.moves.push({ letter, pattern: step.after.pattern });
    else if (fault && isWrongChoice(fault)) ruling.moves.push(fault.moves.at(-1)!);
    if (isOver || !step.after) return { ...ruling, unclear: step.unclear, remark: step.remark };
    game = step.after;
    prompts.push(reply);
  }
  return ruling;
}

/** The program goes on to another guess. */
function judgeAnswer(turn: PendingAnswer, { pattern, missesLeft }: ParsedReply): Step {
  if (pattern === undefined) return { unclear: `no pattern was found in its answer to ${turn.letter}` };
  const findings = judgeChoice(turn, pattern);
  if (findings.some(({ fault }) => fault)) return { findings };
  const after = answered(turn, pattern);
  if (missesLeft === undefined) return { findings, after };
  const cause = after.moves.at(-1)!.miss ? "a miss" : "a hit";
  const message = `After ${cause} the program showed ${countedMisses(missesLeft)} left, where there are ${after.missesLeft}.`;
  const fault = missesLeft === after.missesLeft ? undefined : faultAt(turn, pattern, "misses", message);
  return { findings: [...findings, { check: "misses", fault }], after };
}

/** A right answer speaks for a check only if a wrong one was possible. */
function judgeChoice(turn: PendingAnswer, pattern: string): Finding[] {
  const fault = wrongAnswer(turn, pattern);
  if (fault) return [{ check: fault.kind === "tie" ? "ties" : fault.kind === "family" ? "size" : "patterns", fault }];
  const refused = turn.families.filter((family) => !turn.allowed.includes(family));
  const others = refused.map(({ size }): Finding => ({ check: size === turn.allowed[0]!.size ? "ties" : "size" }));
  return [{ check: "runs" }, { check: "patterns" }, ...others];
}

const endsGame = ({ before }: PendingAnswer, { miss, pattern }: Family) =>
  miss ? before.missesLeft === 1 : !pattern.includes(BLANK);

const allowedEndings = (turn: PendingAnswer) => turn.allowed.filter((family) => endsGame(turn, family));

/** Many print no pattern after the last guess. So where the game may end, it has, unless the program plainly goes on. */
function mayHaveEnded(turn: PendingAnswer, reply: ParsedReply): boolean {
  if (allowedEndings(turn).length === 0) return false;
  const hasRestarted = reply.endsEmpty && !isEmpty(turn.before.pattern);
  if (hasRestarted || reply.soundsOver || reply.pattern === undefined) return true;
  const kept = turn.allowed.find(({ pattern }) => pattern === reply.pattern);
  if (kept) return endsGame(turn, kept);
  // An unchanged pattern may only mean that none was printed.
  return !reply.asksForGuess || (reply.pattern === turn.before.pattern && !reply.isPrinted);
}

/** The program has failed, or has ended the game, or should have. */
async function judgeStop(
  turn: PendingAnswer,
  reply: ParsedReply,
  opponent: Opponent,
  rules: CheckRules,
): Promise<Step> {
  const shown = turn.families.find(({ pattern }) => pattern === reply.pattern);
  const endings = allowedEndings(turn);
  const isSilentAfterEnding = reply.state === "hang" && reply.soundsOver;
  if (isFailure(reply.state) && !isSilentAfterEnding) {
    if (reply.followsQuestion) return { unclear: "it failed after a question between guesses" };
    const message = `The program ${FAILURES[reply.state]}.`;
    return {
      findings: [{ check: "runs", fault: faultAt(turn, (shown ?? turn.before).pattern, reply.state, message) }],
    };
  }

  if (reply.asksForGuess && shown && endings.includes(shown) && (await playsOn(shown, reply, opponent))) {
    const message = `The program took another guess after the ${shown.miss ? "last miss" : "word was complete"}.`;
    return { findings: [{ check: "ending", fault: faultAt(turn, shown.pattern, "ending", message) }] };
  }

  // The word that it names tells which family it ended with.
  const isNamed = (family: Family) => family.pool.words().some((word) => reply.named.includes(word));
  if (endings.some(isNamed)) return judgeEnding(turn, reply, endings.filter(isNamed), true);
  const couldMiss = turn.families.some((family) => family.miss && endsGame(turn, family));
  if (rules.liberty === "takesAnyLastMiss" && couldMiss && endings.length === 0) return { remark: LAST_MISS_REMARK };
  // It ended with a family that the course does not allow. The word alone does not show that, since it may be stale.
  const other = turn.families.find(
    (family) => endsGame(turn, family) && isNamed(family) && (endings.length === 0 || family === shown),
  );
  if (other) return { findings: judgeChoice(turn, other.pattern) };
  return endings.length > 0 ? judgeEnding(turn, reply, endings, false) : judgeEarlyEnding(turn, reply, rules);
}

/** The game ended when it should, with one of these families. */
function judgeEnding(turn: PendingAnswer, reply: ParsedReply, endings: readonly Family[], isNamed: boolean): Step {
  const { pattern, miss } = endings[0]!;
  const isCertain = endings.length === 1;
  const findings: Finding[] = [{ check: "runs" }, { check: "ending" }];
  if (miss) findings.push({ check: "misses" });

  const [word] = reply.revealed;
  if (isNamed) findings.push({ check: "word" });
  else if (word !== undefined) {
    const moves = [...turn.before.moves, { letter: turn.letter, pattern }];
    const move = moves.find((each) => word.length === pattern.length && !agreeOn(each.letter, each.pattern, word));
    const why = move ? `which its answer to ${move.letter} had ruled out` : "which has another length";
    findings.push({ check: "word", fault: faultAt(turn, pattern, "ending", `The program named ${word}, ${why}.`) });
  }

  if (reply.result && isCertain) {
    const message = `The program said that the player ${reply.result}, after the ${miss ? "last miss" : "word was complete"}.`;
    const isTrue = reply.result === (miss ? "lost" : "won");
    findings.push({ check: "winner", fault: isTrue ? undefined : faultAt(turn, pattern, "ending", message) });
  }
  // Unless a word was named, it may as well have ended with a family that is not allowed.
  return isCertain && (isNamed || turn.families.length === 1)
    ? { findings, after: answered(turn, pattern) }
    : { findings };
}

function judgeEarlyEnding(turn: PendingAnswer, reply: ParsedReply, rules: CheckRules): Step {
  if (rules.liberty === "endsAtOneWord" && turn.allowed.some(({ size }) => size === 1))
    return { remark: ONE_WORD_REMARK };
  const mayComeBack = reply.state === "waiting" && reply.revealed.length === 0 && !saysGameIsOver(reply.text);
  if (mayComeBack || reply.followsQuestion) return { unclear: notAsking(turn.before.moves.length + 2) };
  const { pattern } = turn.allowed.find((family) => family.pattern === reply.pattern) ?? turn.allowed[0]!;
  const left = rules.misses < MAX_MISSES ? `, with ${countedMisses(answered(turn, pattern).missesLeft)} left` : "";
  const message = `The program ended the game at ${pattern}${left}.`;
  return { findings: [{ check: "ending", fault: faultAt(turn, pattern, "ending", message) }] };
}

/**
 * After the ending it shows its prompt for a guess. But "Play again?" may share that prompt, and so does a new game. So
 * one more letter is typed, to see whether the same game takes it.
 */
async function playsOn(ending: Family, reply: ParsedReply, opponent: Opponent): Promise<boolean> {
  const hasLetters = !isEmpty(ending.pattern);
  const hasRestarted = reply.endsEmpty && hasLetters;
  if (hasRestarted) return false;
  const next = await opponent.guess(SPARE_LETTER);
  const showsSameBoard = hasLetters && next.isPrinted && next.pattern === ending.pattern && !next.endsEmpty;
  if (next.asksForGuess && showsSameBoard) return true;
  // A complete board is a word too, so after a win only the program's own words show an ending.
  if (ending.miss ? reply.soundsOver : saysGameIsOver(reply.text)) return false;
  // The letter ended the game, so it allows one miss too many.
  if (!next.asksForGuess) return next.text.trim() !== "";
  // The letter was a miss, after which this program shows no board. A new game would have shown one.
  const { isShownAtStart, isShownAfterMiss, isLikeArt } = opponent.board;
  return !ending.miss && isShownAtStart && !isShownAfterMiss && !isLikeArt;
}
