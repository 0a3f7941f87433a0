import { MAX_WORD_LENGTH } from "../../words/letters.ts";
import type { Flaw } from "../engine/list-check.ts";

const NOTES: Partial<Record<Flaw, string>> = {
  repeat: "Already in the list",
  phrase: "Has a space",
  digit: "Has a digit",
  hyphen: "Has a hyphen",
  apostrophe: "Has an apostrophe",
  symbol: "Has a symbol",
  "too-long": `Over ${MAX_WORD_LENGTH} letters`,
};

export function flawNote(flaw: Flaw): string {
  return NOTES[flaw] ?? "Cannot be played";
}
