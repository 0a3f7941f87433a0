import type { Entry } from "../words/entry.ts";
import type { Game } from "./game.ts";

/** What a player may know of a game: small, plain, and safe to send. It is what `JSON.stringify(game)` writes. */
export interface PlayerView {
  readonly pattern: string;
  readonly guessed: readonly string[];
  readonly length: number;
  readonly misses: number;
  readonly missesLeft: number;
  readonly status: Game["status"];
  /** Once the game is over. */
  readonly word?: string;
  /** Once every entry left has the same one, and at the end. */
  readonly clue?: string | undefined;
  readonly group?: string | undefined;
}

export function playerView(game: Game): PlayerView {
  const { pattern, guessed, length, misses, missesLeft, status } = game;
  const ending = status !== "playing" && { word: game.list.withAccents(game.currentWord) };
  return { pattern, guessed, length, misses, missesLeft, status, ...ending, ...shownNotes(game, false) };
}

/** The clue and the group, each as soon as it is true. They are from the start where the word is fixed. */
export function shownNotes({ list, pool, status, currentWord }: Game, isWordFixed: boolean): Omit<Entry, "word"> {
  const entry = list.listedEntry(currentWord);
  const isTrue = (note: "clue" | "group") =>
    entry[note] !== undefined &&
    (isWordFixed || status !== "playing" || pool.words().every((word) => list.listedEntry(word)[note] === entry[note]));
  return { ...(isTrue("clue") && { clue: entry.clue }), ...(isTrue("group") && { group: entry.group }) };
}
