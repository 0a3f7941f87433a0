// Every text that a person reads goes through `t`, as one whole sentence in ICU message format:
//
//   t("{count, plural, one {# miss} other {# misses}} left", { count })
//   rich("The word was {word}.", { word: <b>{word}</b> })
//
// The English in the call is the message's key in the catalogues of `languages/`, so it must be written out in place.
// The build compiles it there (scripts/messages.ts), so each screen brings its own English and no parser is loaded.
import { type Messages, setupI18n } from "@lingui/core";
import { signal } from "@preact/signals";
import type { ComponentChild } from "preact";

const translator = signal(setupI18n({ locale: "en", messages: { en: {} } }));

/** It is read from a signal, so a component that shows any text is drawn again when the language changes. */
export function i18n() {
  return translator.value;
}

export function activateLanguage(locale: string, messages: Messages): void {
  translator.value = setupI18n({ locale, messages: { [locale]: messages } });
}

export function t(message: string, values: Record<string, string | number> = {}): string {
  // Lingui decodes escapes such as \u0041 in its result, so a backslash in a user's text is escaped first.
  const escaped = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "string" ? value.replaceAll("\\", "\\x5c") : value,
  ]);
  return i18n()._(message, Object.fromEntries(escaped));
}

/** Like `t`, for a sentence with elements in it, such as a link or a bold word. */
export function rich(message: string, values: Record<string, ComponentChild>): ComponentChild[] {
  // Each value but a number goes in as its name between two NULs, and is put in its place afterwards.
  const names = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "number" ? value : `\0${name}\0`,
  ]);
  return t(message, Object.fromEntries(names))
    .split("\0")
    .map((part, index) => (index % 2 === 1 ? values[part] : part));
}

/** A number by itself, as in a table. Inside a message, write `{count, number}`. */
export function formatNumber(number: number): string {
  return i18n().number(number);
}

/** "a, b, and c", or "a, b, or c". */
export function formatList(items: readonly string[], type: "conjunction" | "disjunction" = "conjunction"): string {
  return new Intl.ListFormat(i18n().locale, { type }).format(items);
}
