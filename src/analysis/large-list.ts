import { HangmanError } from "../basics/error.ts";
import { bundledWordList } from "../words/bundled.ts";
import type { WordList } from "../words/word-list.ts";

/**
 * Asks whether a typed position that no word of its own list fits has a word in `large`.
 * @param read Reads the position on another list.
 * @returns what `read` gives on `large`, or undefined if nothing fits there either, or the error was of another kind.
 */
export async function fitInLarge<Fit>(error: unknown, read: (list: WordList) => Fit): Promise<Fit | undefined> {
  if (!(error instanceof HangmanError && error.code === "no-word-fits")) return undefined;
  const large = await bundledWordList("large");
  try {
    return read(large);
  } catch (again) {
    if (again instanceof HangmanError) return undefined;
    throw again;
  }
}
