import { dayBefore, streak } from "../../analysis/calendar.ts";
import { isUnderWay, type SavedGame } from "../board/formats.ts";
import type { GameStore } from "../board/game-store.ts";

/** A puzzle that was begun on its day. Only these count for the streak. */
const onTimeKey = (date: string) => `daily/${date}`;

const isBegun = (game: SavedGame | undefined) => game !== undefined && (isUnderWay(game) || game.status !== "playing");

/** Where a day's puzzle is kept, and whether it counts for the streak. */
export function dailyPlace(games: GameStore, date: string, today: string): { key: string; counts: boolean } {
  const counts = date === today || isBegun(games.game(onTimeKey(date)));
  return { key: counts ? onTimeKey(date) : `past-daily/${date}`, counts };
}

/** Today, unless yesterday's puzzle was begun before midnight and is still to be finished. */
export function dayToPlay(games: GameStore, today: string): string {
  const yesterday = dayBefore(today);
  return isUnderWay(games.game(onTimeKey(yesterday))) && !isBegun(games.game(onTimeKey(today))) ? yesterday : today;
}

export function dailyStreak(games: GameStore, today: string): number {
  return streak(today, (date) => games.game(onTimeKey(date))?.status);
}
