// This folder is only for records of version 1. They have no plan, only the fingerprint of their words.
import { createWordList, GIVEN_ENTRIES } from "../../words/collect.ts";
import type { WordList } from "../../words/word-list.ts";

/** The reader leaves its search here, so that a game can be replayed without loading the reader. */
export const REREADINGS = new WeakMap<WordList, () => Iterable<WordList>>();

/** The other lists that version 1 may have made of the same file or entries, the likeliest first. */
export function rereadingsOf(list: WordList): Iterable<WordList> {
  const entries = GIVEN_ENTRIES.get(list);
  if (entries) return [createWordList(entries, { ...list.options, scriptRules: false })];
  return REREADINGS.get(list)?.() ?? [];
}
