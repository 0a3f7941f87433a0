import type { Entry } from "../../words/entry.ts";
import { useServices } from "../board/services.ts";
import type { Check } from "../engine/list-check.ts";
import type { Words } from "../engine/own-list.ts";
import { type Pending, useAnswer } from "../platform/use-answer.ts";

/** The check comes with the entries that it is of, which after an edit are for a moment not the list's. */
export function useCheck(words: Words): Pending<{ check: Check; entries: readonly Entry[] }> {
  const { name, locale, keepAccents, phrases, entries } = words;
  return useAnswer(
    useServices().listWorker,
    async (service) => ({
      check: await service.listJobs.check({ name, locale, keepAccents, phrases, entries }),
      entries,
    }),
    [locale, keepAccents, phrases, entries],
  );
}
