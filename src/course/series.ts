import type { Game } from "../game/game.ts";
import type { WordList } from "../words/word-list.ts";
import { askUntil, type Io, isEndOfInput, readChoice } from "./io.ts";
import { type DialogueOptions, playGame } from "./run-game.ts";

export interface SeriesOptions extends DialogueOptions {
  readonly seed: string;
  /** Leaves out the play-again question. */
  readonly once?: boolean | undefined;
  /** Answers `r` at the play-again question. */
  readonly showReview: (game: Game) => void;
}

/** Plays games until the player has had enough or the input ends, then gives the tally. */
export async function playSeries(list: WordList, io: Io, options: SeriesOptions): Promise<void> {
  const tally = { won: 0, lost: 0 };
  try {
    let game = await playGame(list, io, options);
    for (let number = 2; ; number++) {
      tally[game.status === "won" ? "won" : "lost"]++;
      if (options.once || !(await askToPlayAgain(io, () => options.showReview(game)))) break;
      game = await playGame(list, io, { ...options, underWay: undefined, seed: `${options.seed}#${number}` });
    }
  } catch (error) {
    if (!isEndOfInput(error)) throw error;
  }
  io.say(`You won ${tally.won} game(s) and lost ${tally.lost}`);
}

async function askToPlayAgain(io: Io, showReview: () => void): Promise<boolean> {
  io.say("");
  io.say("type r for a review of this game", "tip");
  for (;;) {
    const read = (typed: string) => readChoice(typed, ["yes", "no", "review"], "please answer y or n");
    const answer = await askUntil(io, "Do you want to play again? y or n> ", read);
    if (answer !== "review") return answer === "yes";
    showReview();
  }
}
