import { HangmanError } from "../../basics/error.ts";
import { playable } from "../../words/entry.ts";
import { type Language, mergedEntries, suggestLanguage } from "../../words/languages.ts";
import { Spelling } from "../../words/letters.ts";
import type { SkipReason } from "../../words/skipped.ts";
import type { Words } from "./own-list.ts";
import { orRefusal, wordListOf } from "./word-lists.ts";

/** Why an entry adds nothing to the list. */
export type Flaw = SkipReason | "repeat";

/** What a list's entries come to when they are played. */
export interface Check {
  /** By the entry's index. */
  readonly flaws: ReadonlyMap<number, Flaw>;
  readonly merged: readonly (readonly string[])[];
  readonly suggested: Language | undefined;
  readonly size: number;
  readonly groups: readonly string[];
  readonly alphabet: readonly string[];
  /** Why the list cannot be played at all. */
  readonly problem: string | undefined;
}

export function check(words: Words): Check {
  const texts = words.entries.map(({ word }) => word);
  const flaws = flawsOf(texts, words);
  const found = { flaws, merged: mergedEntries(texts, words), suggested: suggestLanguage(texts) };
  const list = orRefusal(() => wordListOf(words));
  if (list instanceof HangmanError) {
    const problem = flaws.size === texts.length ? "there is nothing to play yet" : list.message;
    return { ...found, size: 0, groups: [], alphabet: [], problem };
  }
  const { size, groups, alphabet } = list;
  return { ...found, size, groups, alphabet, problem: undefined };
}

function flawsOf(texts: readonly string[], words: Words): Map<number, Flaw> {
  const spelling = new Spelling(words);
  const flaws = new Map<number, Flaw>();
  const seen = new Set<string>();
  texts.forEach((text, index) => {
    const entry = playable(text, spelling, words.phrases);
    if (typeof entry === "string") flaws.set(index, entry);
    else if (seen.has(entry.word)) flaws.set(index, "repeat");
    else seen.add(entry.word);
  });
  return flaws;
}
