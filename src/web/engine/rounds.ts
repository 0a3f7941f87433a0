import { HangmanError } from "../../basics/error.ts";
import { MOST_CARRIED } from "../../game/record.ts";
import type { Solver } from "../../search/solver.ts";
import { nextGame, type Round, type Standing, standing } from "../../sitting/round.ts";
import type { Lesson } from "./own-list.ts";
import { type Opening, openingOf } from "./views.ts";
import { wordListOf } from "./word-lists.ts";

/** Its record carries its pool, so the game outlives any change to the list, and a pupil's device need keep none. */
export function nextInRound({ words, rules }: Lesson, round: Round, solver: Solver): Opening {
  const options = { host: rules.host, difficulty: rules.misses, largestPool: MOST_CARRIED };
  const start = nextGame(round, wordListOf(words), options, solver);
  if (!start) throw new HangmanError("game-over", "the round is over");
  return openingOf(start);
}

export function standingInRound({ words }: Lesson, round: Round): Standing {
  return standing(round, wordListOf(words));
}
