import { HangmanError, refusalsOf } from "../basics/error.ts";
import { quoted } from "../basics/text.ts";

/** This table is not in `refusals.ts`, because that file depends on this one. */
export const LOCALE_REFUSALS = {
  "no-such-locale": ({ tag }: { tag: string }) =>
    new HangmanError("bad-locale", `${quoted(tag)} is not a language tag such as en, es or pt-BR`),
};

/** The tag of Tłı̨chǫ. A JavaScript engine that has no name for it, such as Chromium's, lacks the rare languages. */
const RARE_LANGUAGE = "dgr";

/** A language tag in its usual form: `sv_se` is `sv-SE`, and `deu` is `de`. */
export function knownLocale(tag: string): string {
  try {
    const { language, baseName } = new Intl.Locale(tag.replaceAll("_", "-"));
    const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
    // An engine that lacks the rare languages cannot tell one from a typing error. It accepts the tag, so that it can
    // open a game that was recorded elsewhere.
    if (names.of(language) || !names.of(RARE_LANGUAGE)) return baseName;
  } catch {
    // A malformed tag gets the same message as an unknown language.
  }
  throw refusalsOf(LOCALE_REFUSALS)("no-such-locale", { tag });
}

/** What `find` has for a locale, or else for the nearest wider one: `sr-Latn-RS`, then `sr-Latn`, then `sr`. */
export function forLocale<Found>(locale: string, find: (tag: string) => Found | undefined): Found | undefined {
  const lastHyphen = locale.lastIndexOf("-");
  return find(locale) ?? (lastHyphen > 0 ? forLocale(locale.slice(0, lastHyphen), find) : undefined);
}
