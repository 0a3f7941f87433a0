// Holds a program's replies against a course's rule. Whatever can be read in two ways is read in the program's favour.
import { countedMisses } from "../basics/text.ts";
import type { Family } from "../game/families.ts";

import { type Case, isFailure, type Reply } from "./program.ts";
import { type CheckRules, firstStage, isOver, type PendingGuess, stageAfter, turnAt } from "./rules.ts";

import { isEmpty, type ParsedReply, read, type Style } from "./style.ts";

/** An `ending` is early, late or by a word that does not fit. */
export type Slip = "impossible" | "family" | "tie" | "misses" | "early" | "late" | "word" | "crash" | "hang" | "flood";

export interface Fault {
  readonly is: "fault";
  readonly slip: Slip;
  readonly turn: PendingGuess;
  /** Its answer on that turn, or the pattern before if it gave none. */
  readonly pattern: string;
  /** What it did, to follow "The program". */
  readonly deed: string;
}

export type Ruling =
  | Fault
  | { readonly is: "pass"; readonly remark?: string }
  | { readonly is: "unclear"; readonly why: string }
  /** More replies are needed. */
  | { readonly is: "open" };

const PASS: Ruling = { is: "pass" };
const OPEN: Ruling = { is: "open" };
const unclear = (why: string): Ruling => ({ is: "unclear", why });
const notAsking = (guess: number) => unclear(`it may not have been asking for guess ${guess}`);
const fault = (slip: Slip, turn: PendingGuess, pattern: string, deed: string): Fault => ({
  is: "fault",
  slip,
  turn,
  pattern,
  deed,
});

export const FAILURES = {
  crash: "crashed",
  hang: "fell silent",
  flood: "printed without end",
} as const;

/** Replies may go one beyond the guesses: a program that asks for more after the end is given a letter. */
export function judge(game: Case, replies: readonly Reply[], rules: CheckRules, style: Style): Ruling {
  const ruling = follow(game, replies, rules, style);
  if (ruling.is !== "fault") return ruling;
  // A guess that went to some other question proves nothing, and nor does any after it.
  const { moves, pattern } = ruling.turn.before;
  const stray = replies
    .slice(0, moves.length + 1)
    .findIndex((reply, turn) => !read(reply, game, turn, pattern, style).asks);
  return stray < 0 ? ruling : notAsking(stray + 1);
}

function follow(game: Case, replies: readonly Reply[], rules: CheckRules, style: Style): Ruling {
  let stage = firstStage(game, rules);
  const reading = (turn: number, before: string) => read(replies[turn]!, game, turn, before, style);
  if (replies[0]?.state !== "waiting") return unclear("it did not get as far as a first guess");
  if (style.showsOpening && reading(0, stage.pattern).pattern !== stage.pattern)
    return unclear(`it did not start a game of ${game.length} letters`);

  for (const letter of game.guesses) {
    const number = stage.moves.length + 1;
    const reply = replies[number];
    if (!reply) return OPEN;
    const turn = turnAt(stage, letter, rules);
    const said = reading(number, stage.pattern);
    const kept = turn.families.find(({ pattern }) => pattern === said.pattern);

    if (!hasStopped(turn, said, kept)) {
      if (said.pattern === undefined) return unclear(`no pattern was found in its answer to ${letter}`);
      if (!kept) return fault("impossible", turn, said.pattern, `showed ${said.pattern}, which no word left fits`);
      if (!turn.allowed.includes(kept)) return wrongFamily(turn, kept);
      stage = stageAfter(turn, kept);
      if (said.missesLeft === undefined || said.missesLeft === stage.missesLeft) continue;
      const deed = `showed ${countedMisses(said.missesLeft)} left, where there are ${stage.missesLeft}`;
      return fault("misses", turn, kept.pattern, deed);
    }

    if (!reading(number - 1, stage.pattern).asks) return notAsking(number);
    if (isFailure(reply.state)) return fault(reply.state, turn, kept?.pattern ?? stage.pattern, FAILURES[reply.state]);
    if (said.asks && kept && endingsOf(turn).includes(kept)) {
      const next = replies[number + 1];
      if (!next) return OPEN;
      const deed = `took another guess after the ${kept.miss ? "last miss" : "word was complete"}`;
      if (isPlayingOn(kept, said, reading(number + 1, kept.pattern), next, style))
        return fault("late", turn, kept.pattern, deed);
    }
    return judgeEnding(turn, said, rules);
  }
  return PASS;
}

const endingsOf = (turn: PendingGuess, families = turn.allowed) =>
  families.filter((each) => isOver(stageAfter(turn, each)));

/** Many print no pattern after the last guess, so where the game may end, it has unless the program plainly goes on. */
function hasStopped(turn: PendingGuess, said: ParsedReply, kept: Family | undefined): boolean {
  if (said.hasLeft) return true;
  const endings = endingsOf(turn);
  if (endings.length === 0) return false;
  const hasRestarted = said.endsEmpty && !isEmpty(turn.before.pattern);
  if (hasRestarted || said.soundsOver || said.revealed.length > 0 || said.pattern === undefined) return true;
  if (kept && turn.allowed.includes(kept)) return endings.includes(kept);
  // An unchanged pattern may only mean that none was printed.
  return !said.asks || (said.pattern === turn.before.pattern && !said.showsBoard);
}

function wrongFamily(turn: PendingGuess, kept: Family): Fault {
  const slip = kept.size === turn.allowed[0]!.size ? "tie" : "family";
  return fault(slip, turn, kept.pattern, `kept ${kept.pattern}`);
}

function judgeEnding(turn: PendingGuess, said: ParsedReply, rules: CheckRules): Ruling {
  const isNamed = (family: Family) => family.pool.words().some((word) => said.named.includes(word));
  const endings = endingsOf(turn);
  if (endings.some(isNamed)) return PASS;

  // A word that it names after a loss says nothing of its choice, if that word is stale.
  const other = endingsOf(turn, turn.families).find(
    (family) => isNamed(family) && (endings.length === 0 || family.pattern === said.pattern),
  );
  if (other) return wrongFamily(turn, other);

  const [ending] = endings;
  if (ending) {
    if (said.revealed.length === 0) return PASS;
    return fault("word", turn, ending.pattern, `named ${said.revealed[0]}, which its own answers had ruled out`);
  }
  if (rules.mayEndAtOneWord && turn.allowed.some(({ size }) => size === 1))
    return {
      is: "pass",
      remark: "It ends a game as soon as one word is left, which the handout can be read to allow.",
    };
  if (said.mayReturn) return notAsking(turn.before.moves.length + 2);

  const kept = turn.allowed.find(({ pattern }) => pattern === said.pattern) ?? turn.allowed[0]!;
  const left = countedMisses(stageAfter(turn, kept).missesLeft);
  return fault("early", turn, kept.pattern, `ended the game at ${kept.pattern}, with ${left} left`);
}

/** Its prompt asked for a guess after the end. But "Play again?" may share that prompt, and so does a new game. */
function isPlayingOn(ending: Family, said: ParsedReply, after: ParsedReply, next: Reply, style: Style): boolean {
  if (said.endsEmpty && !isEmpty(ending.pattern)) return false;
  const isSameGame =
    after.showsBoard && after.pattern === ending.pattern && !isEmpty(ending.pattern) && !after.endsEmpty;
  if (after.asks && isSameGame) return true;
  if (said.soundsOver || (ending.miss && said.revealed.length > 0)) return false;
  // One miss too many; or a complete word that is still on the board, in a program that shows none after a miss.
  if (!after.asks) return next.text.trim() !== "";
  return !ending.miss && style.showsOpening && !style.showsBoardAfterMiss && !style.isDecorated;
}
