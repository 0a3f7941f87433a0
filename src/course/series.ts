// One game after another, until the player has had enough or the input ends.
import { counted } from "../basics/text.ts";
import { playerView } from "../game/view.ts";
import type { Solver } from "../search/solver.ts";
import { lostAgain, newRound, nextGame, type Round, standing, withResult } from "../sitting/round.ts";
import type { Sitting } from "../sitting/sitting.ts";
import type { WordList } from "../words/word-list.ts";
import { playOut, type Trimmings } from "./dialogue.ts";
import { askUntil, type Io, isEndOfInput, readChoice } from "./io.ts";
import { askForDifficulty, handleUserInputDebugMode } from "./questions.ts";
import { announced, askToStart, type RunGameOptions } from "./run-game.ts";

const PLAY_AGAIN = "Do you want to play again? y or n> ";

export interface SeriesOptions extends RunGameOptions, Trimmings {
  readonly seed: string;
  readonly solver: Solver;
  /** Leaves out the play-again questions. */
  readonly once?: boolean | undefined;
  /** Answers `r` at a play-again question. */
  readonly showReview: (sitting: Sitting) => void;
}

/** The dialogue's input and output, with what only a series needs. */
export interface SeriesIo extends Io {
  /** For the questions before a game. It may offer the answers of the game before. */
  forSetUp(): Io;
  /** Shows a line that is no part of the handout's dialogue. */
  aside(text: string): void;
}

export async function playSeries(
  list: WordList,
  io: SeriesIo,
  options: SeriesOptions,
  resumed?: Sitting,
): Promise<void> {
  await tallying(io, async (count) => {
    for (let number = 1; ; number++) {
      const setUp = io.forSetUp();
      const debug = options.debug ?? (await handleUserInputDebugMode(setUp));
      const seed = number === 1 ? options.seed : `${options.seed}#${number}`;
      const start = number === 1 && resumed ? resumed : await askToStart(list, setUp, { ...options, seed });
      const end = count(await playOut(start, io, debug, options));
      if (options.once || !(await askToGoOn(io, PLAY_AGAIN, () => options.showReview(end)))) return;
    }
  });
}

/** A series in which each entry is the answer once, and then the lost ones may be played again. */
export async function playRound(list: WordList, io: SeriesIo, options: SeriesOptions): Promise<void> {
  const { seed, length, host, solver, once } = options;
  let round: Round = { ...newRound(seed), length };
  await tallying(io, async (count) => {
    const debug = options.debug ?? (await handleUserInputDebugMode(io));
    const rules = { host, difficulty: options.difficulty ?? (await askForDifficulty(io, true)) };
    for (let start = nextGame(round, list, rules, solver); start; start = nextGame(round, list, rules, solver)) {
      io.aside(`Word ${round.results.length + 1} of ${standing(round, list).total}`);
      const end = count(await playOut(announced(start, io), io, debug, options));
      round = withResult(round, playerView(end.game));
      const { total, won, lost } = standing(round, list);
      const goesOn = (prompt: string) => askToGoOn(io, prompt, () => options.showReview(end));
      if (round.results.length < total) {
        if (once || (await goesOn(PLAY_AGAIN))) continue;
        return;
      }
      io.say(`\nThe round is over.\nWon: ${won.join(", ") || "none"}\nLost: ${lost.join(", ") || "none"}`);
      if (once || lost.length === 0) return;
      if (!(await goesOn(`Do you want to play the ${counted(lost.length, "lost word")} again? y or n> `))) return;
      round = lostAgain(round);
    }
  });
}

/** Gives the tally after the games, even if the input ends in the middle of one. */
async function tallying(io: Io, games: (count: (end: Sitting) => Sitting) => Promise<void>): Promise<void> {
  const tally = { won: 0, lost: 0 };
  try {
    await games((end) => {
      tally[end.game.status === "won" ? "won" : "lost"]++;
      return end;
    });
  } catch (error) {
    if (!isEndOfInput(error)) throw error;
  }
  io.say(`You won ${tally.won} game(s) and lost ${tally.lost}`);
}

function askToGoOn(io: Io, prompt: string, showReview: () => void): Promise<boolean> {
  io.say("");
  io.say("type r for a review of this game", "tip");
  return askUntil(io, prompt, (typed) => {
    const answer = readChoice(typed, ["yes", "no", "review"], "please answer y or n");
    if (answer !== "review") return answer === "yes";
    showReview();
    return undefined;
  });
}
