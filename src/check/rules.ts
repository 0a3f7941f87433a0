// What a course allows in a case. The families and the rules are the game's own.
import { type Family, split } from "../game/families.ts";
import { type Pool, wholePool } from "../game/pool.ts";
import type { Course } from "../players/courses.ts";
import { BLANK } from "../words/pattern.ts";
import { WordTable } from "../words/word-table.ts";
import type { Case } from "./program.ts";

export const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];

export interface CheckRules {
  readonly course: Course;
  readonly misses: number;
  readonly mayEndAtOneWord?: boolean | undefined;
}

/** A case part of the way through. */
export interface Stage {
  readonly pool: Pool;
  readonly pattern: string;
  readonly missesLeft: number;
  readonly moves: readonly AnsweredGuess[];
}

export interface AnsweredGuess {
  readonly letter: string;
  readonly pattern: string;
}

/** A guess that waits for its answer. */
export interface PendingGuess {
  readonly before: Stage;
  readonly letter: string;
  readonly families: readonly Family[];
  readonly allowed: readonly Family[];
}

export function wordsInPlay({ words, length }: Case): string[] {
  return words.filter((word) => word.length === length);
}

export function firstStage(game: Case, { misses }: CheckRules): Stage {
  const pattern = BLANK.repeat(game.length);
  const pool = wholePool(new WordTable(pattern, wordsInPlay(game), ALPHABET));
  return { pool, pattern, missesLeft: misses, moves: [] };
}

export function turnAt(before: Stage, letter: string, { course }: CheckRules): PendingGuess {
  const families = split(before, letter);
  return { before, letter, families, allowed: course.allows(families, before.moves.length + 1) };
}

export function stageAfter({ before, letter }: PendingGuess, { pool, pattern, miss }: Family): Stage {
  return { pool, pattern, missesLeft: before.missesLeft - Number(miss), moves: [...before.moves, { letter, pattern }] };
}

export function isOver({ pattern, missesLeft }: Stage): boolean {
  return missesLeft === 0 || !pattern.includes(BLANK);
}

/** Every turn that a right program could come to, depth first. Open ties make it branch. */
export function allowedTurns(game: Case, rules: CheckRules, stage = firstStage(game, rules)): PendingGuess[] {
  const letter = game.guesses[stage.moves.length];
  if (letter === undefined || isOver(stage)) return [];
  const turn = turnAt(stage, letter, rules);
  return [turn, ...turn.allowed.flatMap((family) => allowedTurns(game, rules, stageAfter(turn, family)))];
}
