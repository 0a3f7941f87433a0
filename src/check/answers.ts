// Follows a student's answers in the engine's own `Game`, and holds each against the course's rule.
import { type Family, split } from "../game/families.ts";
import { type Game, guess, newGame } from "../game/game.ts";
import type { Course } from "../players/courses.ts";
import { createWordList } from "../words/collect.ts";
import type { Liberty } from "./presets.ts";
import type { Case } from "./program.ts";
import type { Fault, FaultKind } from "./result.ts";

export const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];

export interface CheckRules {
  readonly course: Course;
  readonly misses: number;
  readonly liberty?: Liberty | undefined;
}

/** A guess in a case that waits for its answer. */
export interface PendingAnswer {
  readonly testCase: Case;
  readonly before: Game;
  readonly letter: string;
  readonly families: readonly Family[];
  readonly allowed: readonly Family[];
}

export function wordsInPlay({ words, length }: Pick<Case, "words" | "length">): string[] {
  return words.filter((word) => word.length === length);
}

export function startGame(testCase: Case, misses: number): Game {
  // A list's alphabet is the letters of its words, so one word that is never in play supplies them all.
  return newGame(createWordList([...wordsInPlay(testCase), ALPHABET.join("")]), { length: testCase.length, misses });
}

export function pendingAnswer(testCase: Case, before: Game, letter: string, course: Course): PendingAnswer {
  const families = split(before, letter);
  return { testCase, before, letter, families, allowed: course.allows(families, before.moves.length + 1) };
}

/** The game after the answer, which must be the pattern of one of the families. */
export function answered({ before, letter }: PendingAnswer, pattern: string): Game {
  return guess(before, letter, ({ families }) => ({ family: families.find((each) => each.pattern === pattern)! }));
}

/** A fault at this guess, with the game so far as its example. `pattern` is the program's answer. */
export function faultAt(turn: PendingAnswer, pattern: string, kind: FaultKind, message: string): Fault {
  const { testCase, before, letter, families, allowed } = turn;
  return {
    kind,
    message,
    advice: "",
    words: wordsInPlay(testCase),
    dictionary: testCase.words,
    moves: [...before.moves.map(({ letter, pattern }) => ({ letter, pattern })), { letter, pattern }],
    expected: allowed.map((family) => family.pattern),
    details: { families: families.map((family) => ({ pattern: family.pattern, words: family.pool.words() })) },
  };
}

/** The fault in answering with this pattern, if the course does not allow it. */
export function wrongAnswer(turn: PendingAnswer, pattern: string): Fault | undefined {
  const kept = turn.families.find((family) => family.pattern === pattern);
  if (!kept) return faultAt(turn, pattern, "impossible", `The program showed ${pattern}, which no word left fits.`);
  if (turn.allowed.includes(kept)) return undefined;
  return faultAt(turn, pattern, kept.size === turn.allowed[0]!.size ? "tie" : "family", `The program kept ${pattern}.`);
}
