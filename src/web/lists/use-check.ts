import type { Entry } from "../../words/entry.ts";
import type { Check } from "../engine/list-check.ts";
import type { Words } from "./formats.ts";
import { type DeskAnswer, useDesk } from "./use-desk.ts";

/** The check comes with the entries that it is of, which after an edit are for a moment not the list's. */
export function useCheck(words: Words): DeskAnswer<{ check: Check; entries: readonly Entry[] }> {
  const { name, locale, keepAccents, phrases, entries } = words;
  return useDesk(
    async (desk) => ({ check: await desk.check({ name, locale, keepAccents, phrases, entries }), entries }),
    [locale, keepAccents, phrases, entries],
  );
}
