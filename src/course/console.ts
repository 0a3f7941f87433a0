// The keyboard, the screen and the word file, which the handouts' programs take for granted. Node's modules are fetched
// only when they are used, so that a browser can still import the other functions.
import { HangmanError } from "../basics/error.ts";
import { quoted } from "../basics/text.ts";
import type { Io } from "../dialogue/io.ts";
import type { WordList } from "../words/word-list.ts";

let typedLines: AsyncIterator<string> | undefined;

export const consoleIo: Io = {
  say: (text) => console.log(text),
  async ask(prompt) {
    process.stdout.write(prompt);
    // One reader serves all questions, because piped input may bring many answers at once.
    typedLines ??= process.getBuiltinModule("node:readline").createInterface(process.stdin)[Symbol.asyncIterator]();
    process.stdin.resume();
    const { value } = await typedLines.next();
    // Input that is still being read would keep the program from ending.
    process.stdin.pause();
    return value;
  },
};

export async function readWordFile(name: string): Promise<WordList> {
  const { readFile } = process.getBuiltinModule("node:fs/promises");
  const bytes = await readFile(name).catch((error: NodeJS.ErrnoException) => {
    throw new HangmanError("bad-argument", `the file ${quoted(name)} cannot be read (${error.code})`);
  });
  return (await (await import("../reading/read.ts")).readWordListAsync(bytes, { name })).list;
}
