// `wording/` makes the English of the command and the library from the codes that `analysis/` and `sitting/` give.
// It only words them: what is to be said is decided there, so that the browser can say the same in its own languages.
//
//   review(game, { host: "greedy" }).summary; // ["You lost, but could have won.", …]

import type { Findings, ReviewOptions } from "../analysis/review.ts";
import { type Story, storyOf } from "../analysis/story.ts";
import type { Game } from "../game/game.ts";
import { refuseMisspeltHost } from "../players/hosts.ts";
import { summarise } from "./summary.ts";

/** A game, judged move by move. */
export interface Review extends Findings {
  /** The game's story, in a few short paragraphs. */
  readonly summary: readonly string[];
}

export const PAR_EXPLAINED =
  "Par is the most misses that perfect play can still be forced into. While it is below the misses left, a win is guaranteed.";

/**
 * Judges each of the player's moves against perfect play.
 * @throws {HangmanError} if the host's name is one of ours, misspelt. Any other name is taken for a host of your own.
 */
export function review(game: Game, options: ReviewOptions): Review {
  if (typeof options?.host === "string") refuseMisspeltHost(options.host);
  return reviewOf(storyOf(game, options));
}

export function reviewOf(story: Story): Review {
  return { ...story.findings, summary: summarise(story) };
}
