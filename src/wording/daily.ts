import { type DailyResults, resultOfDaily } from "../analysis/calendar.ts";
import { inWords } from "../basics/coded.ts";
import { counted } from "../basics/text.ts";
import type { Game } from "../game/game.ts";

const RESULTS: DailyResults = {
  won: ({ date, guesses, marks }) => `Evil Hangman ${date}: won in ${counted(guesses, "guess", "guesses")} ${marks}`,
  lost: ({ date, guesses, marks }) =>
    `Evil Hangman ${date}: lost after ${counted(guesses, "guess", "guesses")} ${marks}`,
};

/** A line to share, which shows the hits and misses and no letter. */
export function dailyResult(date: string, game: Game): string {
  return inWords(RESULTS, resultOfDaily(date, game)).trimEnd();
}
