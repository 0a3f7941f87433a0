import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { askUntil, InvalidAnswer, type Io } from "../dialogue/io.ts";
import type { WordList } from "../words/word-list.ts";
import { UsageError } from "./failure.ts";
import type { WordOptions } from "./options.ts";
import { loadWordList, STANDARD_INPUT } from "./word-files.ts";

/** Asks for a word file until the player names one that can be read. */
export function askForWordList(io: Io, options: WordOptions): Promise<WordList> {
  return askUntil(io, "Which word file do you want (Enter for the common words): ", async (typed) => {
    if (typed === STANDARD_INPUT) throw new InvalidAnswer("please name a file");
    return loadWordList({ ...options, words: typedPath(typed) || "common" }).catch((error: unknown) => {
      throw error instanceof UsageError ? new InvalidAnswer(error.message) : error;
    });
  });
}

/** No shell processes a typed path, so this expands a leading ~ and removes the quoting of a dragged-in file. */
function typedPath(typed: string): string {
  const atHome = (path: string) => path.replace(/^~(?=[/\\])/, () => homedir());
  const inQuotes = /^(["'])(.*)\1$/.exec(typed)?.[2]?.replaceAll(`'\\''`, "'");
  const written = atHome(inQuotes ?? typed);
  // A backslash may be part of the path, as on Windows, so the path is tried as written first.
  const unescaped = atHome(typed.replace(/\\(.)/g, "$1"));
  return !existsSync(written) && existsSync(unescaped) ? unescaped : written;
}
