import { statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { inWords } from "../basics/coded.ts";
import type { Game } from "../game/game.ts";
import { parseRecord } from "../game/parse-record.ts";
import type { GameRecord } from "../game/record.ts";
import { openRecord } from "../sitting/open.ts";
import { RECORD_NOTICES } from "../wording/record.ts";
import { bundledWordList, isBundledName } from "../words/bundled.ts";
import type { WordList, WordListOptions } from "../words/word-list.ts";
import { aboutFile, UsageError } from "./failure.ts";
import type { WordOptions } from "./options.ts";
import { notify } from "./output.ts";
import { readBytes, readWordFile } from "./word-files.ts";

export interface SavedGame {
  readonly game: Game;
  readonly host: string;
  /** The file as it was read. */
  readonly text: string;
}

export async function readRecordFile(path: string): Promise<{ record: GameRecord; text: string }> {
  const text = (await readBytes(path)).toString();
  return { record: parseRecord(text), text };
}

/** Replays a record on the list that it names, unless the options name another copy. */
export async function openSavedGame(path: string, options: WordOptions): Promise<SavedGame> {
  const { record, text } = await aboutFile(path, () => readRecordFile(path));
  const { name } = record.words;
  const { words } = options;
  const lists = listsNamed(words ?? name, words === undefined ? placesOf(name, path) : [words], {
    ...record.words,
    ...options,
  });
  const { game, notice } = await aboutFile(path, () => openRecord(record, lists));
  if (notice) notify(inWords(RECORD_NOTICES, notice));
  return { game, host: record.host, text };
}

/** A record and its list may have been moved together. */
function placesOf(name: string, recordPath: string): string[] {
  const folder = dirname(recordPath);
  const paths = [name, join(folder, name.split(/[/\\]/).at(-1)!), join(folder, name)].filter(isFile);
  return [...new Map(paths.map((path) => [resolve(path), path])).values()];
}

/** The bundled list of that name, then each file: by the record's plan, and afresh, since a copy may be laid out otherwise. */
async function* listsNamed(name: string, paths: readonly string[], options: WordListOptions): AsyncGenerator<WordList> {
  if (isBundledName(name)) yield bundledWordList(name, options);
  for (const path of isBundledName(name) ? paths.filter(isFile) : paths) {
    for (const plan of new Set([options.plan, undefined])) {
      try {
        yield (await readWordFile(path, { ...options, plan })).list;
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        if (plan === undefined) notify(error.message);
      }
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
