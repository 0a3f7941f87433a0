import { type Hint, hint } from "../../analysis/hint.ts";
import { HangmanError } from "../../basics/error.ts";
import type { GameRecord } from "../../game/record.ts";
import { readPosition } from "../../game/typed-position.ts";
import type { GuesserName } from "../../players/guessers.ts";
import type { Solver } from "../../search/solver.ts";
import { Sitting } from "../../sitting/sitting.ts";
import { hintReason } from "../../wording/hint.ts";
import { type Review, review } from "../../wording/review.ts";
import type { Settings } from "../storage/formats.ts";
import type { Lists } from "./lists.ts";
import { type GameView, gameView, someWords } from "./views.ts";

const SOLVER_WORDS_SHOWN = 300;

/** What the review and the solver ask of the worker. */
export class Analysis {
  readonly #lists: Lists;
  readonly #solver: Solver;
  readonly #onStep: (done: number, steps: number) => void;

  constructor(lists: Lists, solver: Solver, onStep: (done: number, steps: number) => void) {
    this.#lists = lists;
    this.#solver = solver;
    this.#onStep = onStep;
  }

  async review(record: GameRecord): Promise<(Review & { view: GameView }) | { neededList: string }> {
    try {
      const { game } = await this.#lists.open(record);
      return {
        ...review(game, { host: record.host, solver: this.#solver, brief: true, onStep: this.#onStep }),
        view: gameView(new Sitting(game, record.host, this.#solver)),
      };
    } catch (error) {
      if (error instanceof HangmanError && error.code === "other-word-list") return { neededList: record.words.name };
      throw error;
    }
  }

  async advise(
    choice: Settings["list"],
    pattern: string,
    missed: string,
    strategy: GuesserName,
  ): Promise<Hint & { reason: string }> {
    const list = await this.#lists.chosen(choice);
    const advice = hint(readPosition(list, pattern, missed), { strategy, solver: this.#solver });
    return { ...advice, words: someWords(advice.words, SOLVER_WORDS_SHOWN, list), reason: hintReason(advice) };
  }
}
