import type { Flaw } from "../../words/flaws.ts";
import { MAX_WORD_LENGTH } from "../../words/letters.ts";
import { t } from "../platform/text.ts";

const NOTES: Partial<Record<Flaw, () => string>> = {
  repeat: () => t("Already in the list"),
  phrase: () => t("Has a space"),
  digit: () => t("Has a digit"),
  hyphen: () => t("Has a hyphen"),
  apostrophe: () => t("Has an apostrophe"),
  symbol: () => t("Has a symbol"),
  "too-long": () => t("Over {most, number} letters", { most: MAX_WORD_LENGTH }),
};

export function flawNote(flaw: Flaw): string {
  return NOTES[flaw]?.() ?? t("Cannot be played");
}
