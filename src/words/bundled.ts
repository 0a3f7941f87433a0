import { HangmanError } from "../basics/error.ts";
import { quoted } from "../basics/text.ts";
import { ENGLISH_ALPHABET, Spelling, type SpellingOptions } from "./letters.ts";
import { WordList } from "./word-list.ts";

/** The English lists that come with the package. */
export type BundledName = "common" | "large" | "simple" | "british";

interface Bundled {
  /** A line holds the words of one length. */
  load(): Promise<{ lines: string[] }>;
  /** Files had the name before the list did, so a file of that name is the one meant. */
  readonly yieldsToFile?: boolean;
}

const BUNDLED: Readonly<Record<BundledName, Bundled>> = {
  common: { load: () => import("./generated/words-common.ts") },
  large: { load: () => import("./generated/words-large.ts") },
  simple: { load: () => import("./generated/words-simple.ts"), yieldsToFile: true },
  british: { load: () => import("./generated/words-british.ts"), yieldsToFile: true },
};

export const BUNDLED_NAMES = ["common", "large", "simple", "british"] as const satisfies readonly BundledName[];

export function isBundledName(name: string): name is BundledName {
  return BUNDLED_NAMES.some((each) => each === name);
}

export function yieldsToFile(name: BundledName): boolean {
  return BUNDLED[name].yieldsToFile ?? false;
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
