import { type Findings, judgeGame, type ReviewOptions } from "../analysis/review.ts";
import type { Game } from "../game/game.ts";
import { summarise } from "./summary.ts";

export interface Review extends Findings {
  /** The findings, a sentence each. */
  readonly summary: readonly string[];
}

/** Judges each of the player's moves against perfect play. */
export function review(game: Game, options: ReviewOptions): Review {
  const findings = judgeGame(game, options);
  return { ...findings, summary: summarise(game, findings.moves, findings.escape) };
}
