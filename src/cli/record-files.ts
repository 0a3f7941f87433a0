import { accessSync, constants, existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { HangmanError } from "../basics/error.ts";
import { printable } from "../basics/text.ts";
import type { Game } from "../game/game.ts";
import type { GameRecord } from "../game/record.ts";
import { isBundledName } from "../words/bundled.ts";
import { aboutFile, UsageError } from "./failure.ts";
import type { WordOptions } from "./options.ts";
import { notify } from "./output.ts";
import { loadWordList, readBytes } from "./word-files.ts";

/** Most runs touch no record, and start sooner without its validator. */
const records = () => import("../game/record.ts");

/** Replays a record on the list that it names, unless the options name another copy. */
export async function openRecord(path: string, options: WordOptions): Promise<{ game: Game; host: string }> {
  const record = await aboutFile(path, () => readRecord(path));
  const list = await loadWordList({
    ...record.words,
    ...options,
    words: options.words ?? findList(record.words.name, path),
  });
  const { replay } = await import("../game/replay.ts");
  return { game: await aboutFile(path, () => replay(record, list)), host: record.host };
}

/** Finds out before the game whether it can be saved. A slip of the hand must not overwrite a word list. */
export async function checkSaveable(path: string): Promise<void> {
  await aboutFile(path, async () => {
    accessSync(dirname(path), constants.W_OK);
    if (!existsSync(path)) return;
    if (!statSync(path).isFile()) throw new UsageError("this is not a file that a game can be saved in");
    if (statSync(path).size === 0) return;
    await readRecord(path).catch((error: unknown) => {
      throw error instanceof HangmanError
        ? new UsageError("not overwritten, because it is not a game record that this version can read")
        : error;
    });
  });
}

/** A failure is told and the game goes on: the next move tries again. */
export async function saveRecord(path: string, game: Game, host: string): Promise<void> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  const { toRecord } = await records();
  const text = `${JSON.stringify(toRecord(game, host), null, 2)}\n`;
  await aboutFile(path, () => writeFileAtomic.sync(path, text)).catch((error: Error) =>
    notify(`not saved: ${error.message}`),
  );
}

async function readRecord(path: string): Promise<GameRecord> {
  const { parseRecord } = await records();
  return parseRecord(new TextDecoder().decode(await readBytes(path)));
}

/** A record and its list may have been moved together. */
function findList(name: string, recordPath: string): string {
  if (isBundledName(name)) return name;
  const found = [name, join(dirname(recordPath), basename(name))].find(
    (path) => existsSync(path) && statSync(path).isFile(),
  );
  if (found) return found;
  throw new UsageError(
    `${printable(recordPath)}: the game needs its word list, ${printable(name)}, which was not found (use --words)`,
  );
}
