// The runs that every program gets: plain games, and probes of how it takes odd input.
import { MAX_MISSES } from "../game/game.ts";
import { type CheckRules, wordsInPlay } from "./answers.ts";
import type { Calibration } from "./calibrate.ts";
import { ALL_MISSES, MOST_MISSES, SPARE_LETTER } from "./cases.ts";
import { Conversation } from "./conversation.ts";
import { type Finding, isDuke, type Trial } from "./findings.ts";
import { judge, type Opponent, type Ruling } from "./judge.ts";
import { type Case, FAILURES, isFailure, type Patience, type Reply } from "./program.ts";
import { type Fault, type FaultKind, plainFault } from "./result.ts";
import { parseReply } from "./style.ts";

/** A program with which a game can be played and judged. */
export interface Subject extends Calibration {
  readonly rules: CheckRules;
}

const TRIES_TO_START = 4;

/** Joins talking, reading and judging for one game, from its opening on. */
export function judgeGame(
  conversation: Conversation,
  testCase: Case,
  { style, rules }: Subject,
  opening: Reply = conversation.replies[0]!,
): Promise<Ruling> {
  const guesses: string[] = [];
  let last = parseReply(opening, testCase, 0, style);
  const opponent: Opponent = {
    opening: last,
    board: style.board,
    async guess(letter) {
      guesses.push(letter);
      last = parseReply(
        await conversation.guess(letter),
        { ...testCase, guesses },
        guesses.length,
        style,
        last.pattern,
      );
      return last;
    },
  };
  return judge(testCase, opponent, rules);
}

/** Starts the program, and plays and judges one game. */
export function playGame(subject: Subject, testCase: Case, patience: Patience) {
  return Conversation.play({ ...subject.approach, patience }, testCase, (each) => judgeGame(each, testCase, subject));
}

/** A fault whose example is the conversation itself, and no single move. */
export function conversationFault({ testCase }: Conversation, kind: FaultKind, message: string): Fault {
  return { ...plainFault(kind, message), words: wordsInPlay(testCase), dictionary: testCase.words };
}

export function flakyCrash(conversation: Conversation): Finding {
  const fault = conversationFault(
    conversation,
    "crash",
    "The program crashed in a game that it sometimes gets through.",
  );
  return { check: "runs", fault: { ...fault, details: { isFlaky: true } } };
}

/** A plain game. `judgeMore` adds the findings of a course's own checks. */
export function gameTrial(subject: Subject, game: Case, judgeMore: (ruling: Ruling) => Finding[] = () => []): Trial {
  return {
    testCase: game,
    async run(testCase, patience) {
      const { conversation, result } = await playGame(subject, testCase, patience);
      // A crash at the start may mean only that it needs more words, unless it sometimes starts on these.
      for (let tries = 1; conversation.replies[0]!.state === "crash" && tries < TRIES_TO_START; tries++) {
        const again = await playGame(subject, testCase, patience);
        if (again.conversation.replies[0]!.state === "waiting")
          return { conversation, findings: [flakyCrash(conversation)] };
      }
      return { ...result, conversation, findings: [...result.findings, ...judgeMore(result)] };
    },
  };
}

/**
 * Starts a game of all misses with guesses of which only `cost` should count, and sees whether it ends too soon. `check`
 * is set where the handout demands it. Otherwise the trial can only give a remark.
 */
function inputProbe(subject: Subject, name: string, guesses: string, cost: number, check?: "repeat"): Trial {
  const { approach, style, misses } = subject;
  const misplayed = ALL_MISSES.guesses.filter((letter) => !guesses.includes(letter));
  return {
    testCase: { ...ALL_MISSES, name, guesses: [...guesses, ...misplayed.slice(0, misses - cost), SPARE_LETTER] },
    isFixed: true,
    async run(testCase, patience) {
      const rightEnd = testCase.guesses.length - 1;
      const { conversation, result: end } = await Conversation.play(
        { ...approach, patience },
        testCase,
        async (each) => {
          for (let turn = 1; turn <= rightEnd && each.replies.at(-1)!.state === "waiting"; turn++) {
            const reply = parseReply(await each.guess(testCase.guesses[turn - 1]!), ALL_MISSES, 0, style);
            // A complaint about the odd guess may sound like an ending, as in "Enter a letter, or 0 to quit".
            if (turn > guesses.length ? reply.hasStopped || reply.soundsOver : reply.state !== "waiting") return turn;
          }
          return undefined;
        },
      );
      const { state, isTimed } = conversation.replies.at(-1)!;
      const failsOnIt = isFailure(state) && !isTimed && end !== undefined && end <= guesses.length;
      const endsEarly = !isFailure(state) && end !== undefined && end < rightEnd && misses < MAX_MISSES;
      const what = failsOnIt ? `${FAILURES[state]} on ${name}` : endsEarly ? `counts ${name} as a miss` : undefined;
      if (!check) return { conversation, findings: [], remark: what && `It ${what}.` };
      const fault = what
        ? conversationFault(conversation, failsOnIt ? state : "misses", `The program ${what}.`)
        : undefined;
      return { conversation, findings: fault || !isFailure(state) ? [{ check, fault }] : [] };
    },
  };
}

export function inputProbes(subject: Subject): Trial[] {
  if (subject.misses < 3 || (subject.misses > MOST_MISSES && subject.misses < MAX_MISSES)) return [];
  return [
    inputProbe(subject, "a capital letter", "K", 0),
    inputProbe(subject, "a repeated guess", "zzkk", 1, isDuke(subject.rules) ? "repeat" : undefined),
  ];
}
