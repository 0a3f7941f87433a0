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
    // No shell reads this line, so the quotes of a dropped file and a leading ~ are ours to undo.
    const path = typed.replace(/^(["'])(.*)\1$/, "$2").replace(/^~(?=[/\\])/, () => homedir());
    return loadWordList({ ...options, words: path || "common" }).catch((error: unknown) => {
      throw error instanceof UsageError ? new Refusal(error.message) : error;
    });
  });
}
