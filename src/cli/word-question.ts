import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { askUntil, type Io, Refusal } from "../course/io.ts";
import type { WordList } from "../words/word-list.ts";
import { UsageError } from "./failure.ts";
import type { WordOptions } from "./options.ts";
import { loadWordList, STANDARD_INPUT } from "./word-files.ts";

/** Asks until a file can be read. */
export function askForWordList(io: Io, options: WordOptions): Promise<WordList> {
  return askUntil(io, "Which word file do you want (Enter for the common words): ", async (typed) => {
    if (typed === STANDARD_INPUT) throw new Refusal("please name a file");
    return loadWordList({ ...options, words: typedPath(typed) || "common" }).catch((error: unknown) => {
      throw error instanceof UsageError ? new Refusal(error.message) : error;
    });
  });
}

/** No shell reads this line, so a leading ~ and the quotes or backslashes of a dragged file are ours to undo. */
function typedPath(typed: string): string {
  const atHome = (path: string) => path.replace(/^~(?=[/\\])/, () => homedir());
  const inQuotes = /^(["'])(.*)\1$/.exec(typed)?.[2]?.replaceAll(`'\\''`, "'");
  const written = atHome(inQuotes ?? typed);
  // A backslash may be meant, as it is on Windows.
  const unescaped = atHome(typed.replace(/\\(.)/g, "$1"));
  return !existsSync(written) && existsSync(unescaped) ? unescaped : written;
}
