import { playable } from "./entry.ts";
import type { SkipReason } from "./skipped.ts";
import { Spelling, type SpellingOptions } from "./spelling.ts";

/** Why an entry adds nothing to a list. */
export type Flaw = SkipReason | "repeat";

/** The entries that cannot be played, or that repeat an earlier one, by their index. */
export function flawsOf(
  texts: readonly string[],
  options: SpellingOptions & { readonly phrases: boolean },
): Map<number, Flaw> {
  const spelling = new Spelling(options);
  const flaws = new Map<number, Flaw>();
  const seen = new Set<string>();
  texts.forEach((text, index) => {
    const entry = playable(text, spelling, options.phrases);
    if (typeof entry === "string") flaws.set(index, entry);
    else if (seen.has(entry.word)) flaws.set(index, "repeat");
    else seen.add(entry.word);
  });
  return flaws;
}
