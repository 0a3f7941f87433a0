import { HangmanError } from "../basics/error.ts";
import { printable } from "../basics/text.ts";
import type { Game } from "../game/game.ts";
import type { GameRecord } from "../game/record.ts";
import { playBack, recordedList, replay } from "../game/replay.ts";
import type { WordList } from "../words/word-list.ts";

export interface Opened {
  readonly game: Game;
  /** Set when the game is not quite the one that was recorded. */
  readonly notice?: string;
}

/**
 * Opens a record in the best way there is: on one of the lists that may be its own; else on the pool that it
 * carries; else, for version 1, on such a list's file as it reads now, if every answer still fits.
 * @throws {HangmanError} with the code `other-word-list` if there is none.
 */
export async function openRecord(
  record: GameRecord,
  candidates: AsyncIterable<WordList> | Iterable<WordList>,
): Promise<Opened> {
  const others: WordList[] = [];
  for await (const candidate of candidates) {
    const list = recordedList(record, candidate);
    if (list) return { game: playBack(record, list) };
    others.push(candidate);
  }
  if (record.pool) {
    const trouble = `${printable(record.words.name)} ${others.length > 0 ? "now gives other words" : "is not here"}`;
    return { game: replay(record), notice: `${trouble}, so only the words that were saved with the game are used` };
  }
  for (const list of record.version === 1 ? others : []) {
    const game = isSameFile(list, record) ? attempt(() => playBack(record, list)) : undefined;
    const change = `${printable(list.name)} does not give the same words as when this game was saved`;
    if (game)
      return { game, notice: `${change}; every answer still fits, so it is played on the words as they are now` };
  }
  // This throws, and names the list that was tried.
  return { game: replay(record, others[0]) };
}

function isSameFile(list: WordList, { words }: GameRecord): boolean {
  const fileName = (path: string) => path.split(/[/\\]/).at(-1);
  return !list.isBundled && fileName(list.name) === fileName(words.name);
}

function attempt(open: () => Game): Game | undefined {
  try {
    return open();
  } catch (error) {
    if (error instanceof HangmanError) return undefined;
    throw error;
  }
}
