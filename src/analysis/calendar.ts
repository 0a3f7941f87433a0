import { needString } from "../basics/arguments.ts";
import type { Coded } from "../basics/coded.ts";
import { HangmanError } from "../basics/error.ts";
import { quoted } from "../basics/text.ts";
import { type Game, playerMoves } from "../game/game.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/** The calendar date of a moment, where the player is. */
export function localDate(moment: Date): string {
  const twoDigits = (number: number) => String(number).padStart(2, "0");
  return `${moment.getFullYear()}-${twoDigits(moment.getMonth() + 1)}-${twoDigits(moment.getDate())}`;
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && Boolean(new Date(text).toJSON()?.startsWith(text));
}

export function checkDate(date: string): void {
  needString(date, "the date, written as YYYY-MM-DD,");
  if (isDate(date)) return;
  throw new HangmanError("bad-date", `${quoted(date)} is not a date written as YYYY-MM-DD`);
}

/** Counts the daily puzzles won in a row. Today's puzzle ends the streak only once it is lost. */
export function streak(today: string, statusOn: (date: string) => Game["status"] | undefined): number {
  let date = (statusOn(today) ?? "playing") === "playing" ? dayBefore(today) : today;
  let days = 0;
  for (; statusOn(date) === "won"; date = dayBefore(date)) days++;
  return days;
}

export function dayBefore(date: string, days = 1): string {
  return new Date(Date.parse(date) - days * DAY_MS).toISOString().slice(0, 10);
}

/** `marks` has a ● for each hit and a ✗ for each miss. */
type DailyScore = { date: string; guesses: number; marks: string };

export type DailyResults = { won(values: DailyScore): string; lost(values: DailyScore): string };

/** The result of a finished puzzle. It names no letter, so that it can be shared. */
export function resultOfDaily(date: string, game: Game): Coded<DailyResults> {
  const moves = playerMoves(game);
  const marks = moves.map((move) => (move.miss ? "✗" : "●")).join("");
  return { code: game.status === "won" ? "won" : "lost", values: { date, guesses: moves.length, marks } };
}
