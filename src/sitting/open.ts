import type { Coded } from "../basics/coded.ts";
import { HangmanError } from "../basics/error.ts";
import type { Game } from "../game/game.ts";
import type { GameRecord } from "../game/record.ts";
import { playBack, recordedGame, recordedList } from "../game/replay.ts";
import type { RECORD_NOTICES } from "../wording/record.ts";
import type { WordList } from "../words/word-list.ts";

export interface Opened {
  readonly game: Game;
  /** Set when the game is not quite the one that was recorded. */
  readonly notice?: Coded<typeof RECORD_NOTICES>;
}

/**
 * Opens a record on the first of these that works: the candidate that has its fingerprint; the pool that it holds;
 * or, for version 1, a candidate with the same file name, if every recorded answer still fits.
 * @throws {HangmanError} with the code `other-word-list` if none works.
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
    const code = others.length > 0 ? "list-changed" : "list-missing";
    return { game: recordedGame(record), notice: { code, values: { name: record.words.name } } };
  }
  for (const list of record.version === 1 ? others : []) {
    const game = isSameFile(list, record) ? unlessRefused(() => playBack(record, list)) : undefined;
    if (game) return { game, notice: { code: "list-changed-still-fits", values: { name: list.name } } };
  }
  // This throws, and names the list that was tried.
  return { game: recordedGame(record, others[0]) };
}

function isSameFile(list: WordList, { words }: GameRecord): boolean {
  const fileName = (path: string) => path.split(/[/\\]/).at(-1);
  return !list.isBundled && fileName(list.name) === fileName(words.name);
}

function unlessRefused(open: () => Game): Game | undefined {
  try {
    return open();
  } catch (error) {
    if (error instanceof HangmanError) return undefined;
    throw error;
  }
}
