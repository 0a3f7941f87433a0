// The language of the screens. English comes with the page, and each other language is one file of `languages/`.
import type { Messages } from "@lingui/core";
import { signal } from "@preact/signals";
import { fetched } from "./failure.ts";
import { activateLanguage } from "./text.ts";

const CATALOGUES = {
  en: async () => ({ messages: {} }),
  es: () => import("./languages/es.po"),
  fr: () => import("./languages/fr.po"),
  de: () => import("./languages/de.po"),
} satisfies Record<string, () => Promise<{ messages: Messages }>>;

export type Language = keyof typeof CATALOGUES;
export const LANGUAGES = Object.keys(CATALOGUES) as Language[];

/** Set while a pupil plays a lesson whose teacher has fixed the language. It overrules the pupil's own. */
export const lessonLanguage = signal<Language | undefined>(undefined);

/** The first of a browser's preferred languages, such as `de-AT`, that the game has. */
export function preferredLanguage(tags: readonly string[]): Language {
  return tags.flatMap((tag) => LANGUAGES.filter((language) => language === tag.split("-")[0]))[0] ?? "en";
}

let wanted: Language | undefined;

/** Fetches a language, and shows every text in it. If another is asked for meanwhile, that one wins. */
export async function showLanguage(language: Language): Promise<void> {
  wanted = language;
  const { messages } = await fetched(CATALOGUES[language]());
  if (language !== wanted) return;
  document.documentElement.lang = language;
  activateLanguage(language, messages);
}
