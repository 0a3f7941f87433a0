import { type Chance, createChance } from "../basics/chance.ts";
import { HangmanError } from "../basics/error.ts";
import { BLANK, maskOf } from "../words/pattern.ts";
import type { WordList } from "../words/word-list.ts";
import { type Family, familiesOf } from "./families.ts";
import type { Pool } from "./pool.ts";
import { openingPosition, type Position, positionAfter, readGuess } from "./position.ts";

/** More than the letters of any alphabet, so a game with this many misses cannot be lost. */
export const MAX_MISSES = 999;

/** What is settled before the first guess. */
export interface GameSettings {
  readonly length: number;
  /** The game is lost on this miss. */
  readonly misses: number;
  /** All chance in the game comes from it. The default is a fixed one: pass your own for variety. */
  readonly seed?: string | undefined;
}

/** A game at one moment. It never changes: a guess gives a new one. */
export interface Game extends Position {
  readonly length: number;
  /** The misses allowed in all. */
  readonly misses: number;
  readonly missesLeft: number;
  readonly seed: string;
  readonly status: "playing" | "won" | "lost";
  /** The word that the host would name now. It is drawn from the pool, and stays while it fits. */
  readonly currentWord: string;
  readonly moves: readonly Move[];
  /** How many of the first moves came with a puzzle and were not the player's. */
  readonly givenMoves: number;
}

/** A guess with its answer. */
export interface Move {
  /** The game before the guess: return to it to undo. */
  readonly before: Game;
  readonly letter: string;
  /** The pattern and the pool's size after the answer. */
  readonly pattern: string;
  readonly poolSize: number;
  readonly miss: boolean;
  /** The host ran out of time, and may have had a better answer. */
  readonly unproven: boolean;
}

/** What a host is asked. */
export interface Turn {
  readonly game: Game;
  readonly letter: string;
  /** In greedy order. Never empty. */
  readonly families: readonly [Family, ...Family[]];
  /** Seeded by the game and the move, so that a resumed game goes on as it would have. */
  readonly chance: Chance;
}

/** A host's choice. */
export interface Answer {
  /** One of the turn's families. */
  readonly family: Family;
  readonly unproven?: boolean | undefined;
}

/** Answers a guess by choosing a family, which becomes the pool. */
export type Host = (turn: Turn) => Answer;

/**
 * Starts a game.
 * @throws {HangmanError} if no word has the length, or the misses are not a whole number from 1 to 999.
 */
export function newGame(list: WordList, { length, misses, seed = "" }: GameSettings): Game {
  if (!Number.isInteger(misses) || misses < 1 || misses > MAX_MISSES) {
    throw new HangmanError("bad-misses", `the misses must be a whole number from 1 to ${MAX_MISSES}`);
  }
  const position = openingPosition(list, length);
  const currentWord = drawWord(position.pool, createChance(`${seed}/word`));
  return {
    ...position,
    length,
    misses,
    missesLeft: misses,
    seed,
    status: "playing",
    currentWord,
    moves: [],
    givenMoves: 0,
  };
}

/**
 * Plays a letter, typed in any case, and has the host answer it.
 * @throws {HangmanError} if the game is over, or the guess is no letter of the alphabet or a repeat.
 */
export function guess(game: Game, typed: string, host: Host): Game {
  if (game.status !== "playing") throw new HangmanError("game-over", `the game is already ${game.status}`);
  const letter = readGuess(typed, game.list, game.guessed);
  const families = familiesOf(game, letter);
  const chanceFor = (purpose: string) => createChance(`${game.seed}/${purpose}/${game.guessed.join("")}${letter}`);
  const { family, unproven = false } = host({ game, letter, families, chance: chanceFor("host") });
  // This check is why no host can contradict itself.
  if (!families.includes(family)) throw new HangmanError("bad-answer", "a host must choose one of the turn's families");

  const { pattern, miss, size, pool } = family;
  const missesLeft = game.missesLeft - Number(miss);
  return {
    ...game,
    ...positionAfter(game, letter, family),
    missesLeft,
    status: missesLeft === 0 ? "lost" : pattern.includes(BLANK) ? "playing" : "won",
    currentWord: holds(family, letter, game.currentWord) ? game.currentWord : drawWord(pool, chanceFor("word")),
    moves: [...game.moves, { before: game, letter, pattern, poolSize: size, miss, unproven }],
  };
}

/** Ends a game in progress as lost. */
export function giveUp(game: Game): Game {
  return game.status === "playing" ? { ...game, status: "lost" } : game;
}

export function gaveUp(game: Game): boolean {
  return game.status === "lost" && game.missesLeft > 0;
}

export function missesMade(game: Game): number {
  return game.misses - game.missesLeft;
}

/** The moves that were the player's own. */
export function playerMoves(game: Game): readonly Move[] {
  return game.moves.slice(game.givenMoves);
}

/** Whether a word of the pool falls into this family of the letter. */
export function holds(family: Family, letter: string, word: string): boolean {
  return maskOf(letter, family.pattern) === maskOf(letter, word);
}

function drawWord(pool: Pool, chance: Chance): string {
  return pool.table.words[pool.indices[chance.below(pool.size)]!]!;
}
