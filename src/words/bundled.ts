import { HangmanError } from "../basics/error.ts";
import { quoted } from "../basics/text.ts";
import { ENGLISH_ALPHABET, Spelling, type SpellingOptions } from "./letters.ts";
import { WordList } from "./word-list.ts";

/** The English lists that come with the package. */
export type BundledName = "common" | "large";

export function isBundledName(name: string): name is BundledName {
  return name === "common" || name === "large";
}

/** Loads a bundled list: `common` has everyday words, `large` also rare ones. */
export async function bundledWordList(name: BundledName = "common", options: SpellingOptions = {}): Promise<WordList> {
  if (!isBundledName(name))
    throw new HangmanError("no-words", `there is no bundled list ${quoted(name)}; the lists are common and large`);
  const { lines } = await (name === "large"
    ? import("./generated/words-large.ts")
    : import("./generated/words-common.ts"));
  return new WordList({
    options: { name },
    spelling: new Spelling(options),
    alphabet: ENGLISH_ALPHABET,
    // A line holds the words of one length.
    wordsByLength: new Map(lines.map((line) => [line.split(" ", 1)[0]!.length, () => line.split(" ")])),
    accented: new Map(),
    isBundled: true,
  });
}
