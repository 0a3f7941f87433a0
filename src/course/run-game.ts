import { hint } from "../analysis/hint.ts";
import { countedMisses } from "../basics/text.ts";
import { familiesOf } from "../game/families.ts";
import { type Game, guess, type Host, missesMade, newGame, playerMoves } from "../game/game.ts";
import { allowedMisses, type Difficulty } from "../players/difficulty.ts";
import { greedyHost } from "../players/hosts.ts";
import { Solver } from "../search/solver.ts";
import { hintOutlook, hintReason } from "../wording/hint.ts";
import { createWordList } from "../words/collect.ts";
import { WordList } from "../words/word-list.ts";
import { createDisplayString, familyLines } from "./display.ts";
import type { Io } from "./io.ts";
import {
  handleUserInputDebugMode,
  handleUserInputDifficulty,
  handleUserInputLetterGuess,
  handleUserInputWordLength,
} from "./questions.ts";

/** An option that answers a question skips it. */
export interface RunGameOptions {
  readonly debug?: boolean | undefined;
  readonly length?: number | undefined;
  /** A name, or the number of misses. */
  readonly difficulty?: Difficulty | number | undefined;
  /** Default: the greedy host. */
  readonly host?: Host | undefined;
  /** Decides which of the pool's words is shown. */
  readonly seed?: string | undefined;
  /** For hints and `fair`. By default a new one, with no limit. */
  readonly solver?: Solver | undefined;
}

/** What a front end adds to the dialogue. */
export interface DialogueOptions extends RunGameOptions {
  /** A game to go on with, in place of a new one. */
  readonly underWay?: Game | undefined;
  /** Dresses a board, or the closing lines of a game. */
  readonly illustrate?: ((game: Game, text: string) => string) | undefined;
  readonly onMove?: ((game: Game) => void | Promise<void>) | undefined;
}

/**
 * Plays one game, from the mode question to the last line. True on a win.
 * @throws {HangmanError} with the code `end-of-input` if the input ends first.
 */
export async function runGame(
  words: WordList | readonly string[],
  io: Io,
  options: RunGameOptions = {},
): Promise<boolean> {
  const game = await playGame(words instanceof WordList ? words : createWordList(words), io, options);
  return game.status === "won";
}

/** `runGame`, giving the finished game. */
export async function playGame(list: WordList, io: Io, options: DialogueOptions): Promise<Game> {
  const { host = greedyHost, solver = new Solver(), illustrate = (_, text) => text } = options;
  const debug = options.debug ?? (await handleUserInputDebugMode(io));
  let game = options.underWay ?? (await setUp(list, io, options, solver));
  io.say("type ? for a hint", "tip");

  while (game.status === "playing") {
    const before = game;
    const display = `\n${illustrate(before, board(before, debug))}`;
    const letter = await handleUserInputLetterGuess(before.guessed, display, io, {
      list,
      hint: () => hintLine(before, solver),
    });
    game = guess(before, letter, host);
    await options.onMove?.(game);
    if (debug) io.say(familyLines(familiesOf(before, letter)), "debug");
    if (game.moves.at(-1)?.unproven) io.say("the host ran out of time, so its answer is unproven", "notice");
    if (game.missesLeft < before.missesLeft) io.say(`you missed: ${letter} not in word`, "miss");
  }
  io.say(`\n${illustrate(game, closingLines(game))}`);
  return game;
}

async function setUp(list: WordList, io: Io, options: RunGameOptions, solver: Solver): Promise<Game> {
  const length = options.length ?? (await handleUserInputWordLength(io, list.lengths));
  const missesFor = (difficulty: Difficulty | number) => {
    const { misses, unproven } = allowedMisses(difficulty, list, length, solver);
    if (unproven)
      io.say(`out of time: ${countedMisses(misses)} guarantee a win, but that fewer would not is unproven`, "notice");
    return misses;
  };
  const misses =
    options.difficulty === undefined
      ? await handleUserInputDifficulty(io, () => missesFor("fair"))
      : missesFor(options.difficulty);
  return newGame(list, { length, misses, seed: options.seed });
}

function board({ list, guessed, missesLeft, pattern, currentWord, pool }: Game, debug: boolean): string {
  const display = createDisplayString(guessed, missesLeft, pattern, list.alphabet);
  return debug ? `${display}\n(word is ${currentWord})\n# possible words: ${pool.size}` : display;
}

function hintLine(game: Game, solver: Solver): string {
  const advice = hint(game, { strategy: "perfect", solver });
  return `hint: guess ${advice.letter}: ${hintReason(advice)}; ${hintOutlook(advice, game.missesLeft)}`;
}

function closingLines(game: Game): string {
  const word = game.list.withAccents(game.currentWord);
  const moves = playerMoves(game);
  const misses = missesMade(game) - missesMade(moves[0]?.before ?? game);
  const ending = game.status === "won" ? `you guessed the word: ${word}` : `you're hung!!\nword was ${word}`;
  return `${ending}\nyou made ${moves.length} guesses with ${misses} misses`;
}
