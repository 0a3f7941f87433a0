import { statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { printable } from "../basics/text.ts";
import type { Game } from "../game/game.ts";
import { type GameRecord, parseRecord } from "../game/record.ts";
import { openRecord } from "../sitting/open.ts";
import { bundledWordList, isBundledName } from "../words/bundled.ts";
import type { WordList } from "../words/word-list.ts";
import { aboutFile, UsageError } from "./failure.ts";
import type { WordOptions } from "./options.ts";
import { notify } from "./output.ts";
import { loadWordList, readBytes } from "./word-files.ts";

export interface SavedGame {
  readonly game: Game;
  readonly host: string;
  /** The file as it was read. */
  readonly text: string;
}

export async function readRecordFile(path: string): Promise<{ record: GameRecord; text: string }> {
  const text = Buffer.from(await readBytes(path)).toString();
  return { record: parseRecord(text), text };
}

/** Replays a record on the list that it names, unless the options name another copy. */
export async function openSavedGame(path: string, options: WordOptions): Promise<SavedGame> {
  const { record, text } = await aboutFile(path, () => readRecordFile(path));
  const reading = { ...record.words, ...options };
  const lists = options.words === undefined ? listsNamed(reading, path) : [await loadWordList(reading)];
  const { game, notice } = await aboutFile(path, () => openRecord(record, lists));
  if (notice) notify(notice);
  return { game, host: record.host, text };
}

/** Whatever goes by a list's name. A record and its list may have been moved together. */
async function* listsNamed(words: WordOptions & { name: string }, recordPath: string): AsyncGenerator<WordList> {
  const { name } = words;
  if (isBundledName(name)) yield bundledWordList(name, words);
  const folder = dirname(recordPath);
  const paths = [name, join(folder, name.split(/[/\\]/).at(-1)!), join(folder, name)].filter(isFile);
  for (const path of paths.filter(
    (each, index) => paths.findIndex((other) => resolve(other) === resolve(each)) === index,
  )) {
    try {
      yield await loadWordList({ ...words, words: path });
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      notify(`passed over ${printable(error.message)}`);
    }
  }
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
