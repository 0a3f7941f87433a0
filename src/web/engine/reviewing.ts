import { dateOfPuzzle } from "../../analysis/daily.ts";
import type { ReviewOptions } from "../../analysis/review.ts";
import { type Story, storyOf } from "../../analysis/story.ts";
import { HangmanError } from "../../basics/error.ts";
import type { GameRecord } from "../../game/record.ts";
import { HOSTS } from "../../players/hosts.ts";
import type { Solver } from "../../search/solver.ts";
import { Sitting } from "../../sitting/sitting.ts";
import type { Lists } from "./lists.ts";
import { type GameView, gameView } from "./views.ts";

export interface ReviewView {
  readonly story: Story;
  readonly view: GameView;
  readonly notice: string | undefined;
  /** A record may name the host of some other program. */
  readonly canBePlayed: boolean;
  /** If the game is a daily puzzle. */
  readonly date: string | undefined;
}

export type ReviewAnswer = ReviewView | { readonly neededList: string };

export async function reviewRecord(
  record: GameRecord,
  lists: Lists,
  solver: Solver,
  onStep: ReviewOptions["onStep"],
): Promise<ReviewAnswer> {
  try {
    const { game, notice } = await lists.open(record);
    return {
      story: storyOf(game, { host: record.host, solver, brief: true, onStep }),
      view: gameView(new Sitting(game, record.host, solver)),
      notice,
      canBePlayed: HOSTS.some(({ name }) => name === record.host),
      date: dateOfPuzzle(game),
    };
  } catch (error) {
    if (error instanceof HangmanError && error.code === "other-word-list") return { neededList: record.words.name };
    throw error;
  }
}
