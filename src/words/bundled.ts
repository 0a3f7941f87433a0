import { HangmanError } from "../basics/error.ts";
import { quoted } from "../basics/text.ts";
import { ENGLISH_ALPHABET, Spelling, type SpellingOptions } from "./letters.ts";
import { WordList } from "./word-list.ts";

/** The English lists that come with the package. */
export type BundledName = "common" | "large" | "simple" | "british";

interface Bundled {
  /** Each line holds the words of one length, separated by spaces. */
  load(): Promise<{ lines: string[] }>;
  /** The list is newer than the first release, in which this name meant a file. So such a file still comes first. */
  readonly isFilePreferred?: boolean;
}

const BUNDLED: Readonly<Record<BundledName, Bundled>> = {
  common: { load: () => import("./generated/words-common.ts") },
  large: { load: () => import("./generated/words-large.ts") },
  simple: { load: () => import("./generated/words-simple.ts"), isFilePreferred: true },
  british: { load: () => import("./generated/words-british.ts"), isFilePreferred: true },
};

export const BUNDLED_NAMES = ["common", "large", "simple", "british"] as const satisfies readonly BundledName[];

export function isBundledName(name: string): name is BundledName {
  return BUNDLED_NAMES.some((each) => each === name);
}

export function isFilePreferred(name: BundledName): boolean {
  return BUNDLED[name].isFilePreferred ?? false;
}

/**
 * Loads a bundled list. `common` has everyday words, `large` also rare ones, and `simple` the commonest, for children.
 * `british` is `common` in British spelling.
 */
export async function bundledWordList(name: BundledName = "common", options: SpellingOptions = {}): Promise<WordList> {
  if (!isBundledName(name)) {
    const names = BUNDLED_NAMES.join(", ");
    throw new HangmanError("no-words", `there is no bundled list ${quoted(String(name))}; the lists are ${names}`);
  }
  const spelling = new Spelling(options);
  const { lines } = await BUNDLED[name].load();
  return new WordList({
    options: { name },
    spelling,
    alphabet: ENGLISH_ALPHABET,
    wordsByLength: new Map(lines.map((line) => [line.split(" ", 1)[0]!.length, () => line.split(" ")])),
    accented: new Map(),
    isBundled: true,
  });
}
