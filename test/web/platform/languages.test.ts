import { readFileSync } from "node:fs";
import { formatter } from "@lingui/format-po";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { expect, test } from "vitest";
import { placeholders } from "../../../scripts/messages.ts";
import { LANGUAGES, preferredLanguage } from "../../../src/web/platform/language.ts";

const catalogue = (language) =>
  formatter().parse(readFileSync(`src/web/platform/languages/${language}.po`, "utf8"), {});
const valuesIn = (text) => [...new Set(placeholders(compileMessageOrThrow(text)))].sort().join();

test.each(LANGUAGES.filter((language) => language !== "en"))(
  "%s has every message, with its values",
  async (language) => {
    const translated = await catalogue(language);
    const faulty = Object.entries(await catalogue("en")).filter(([id, english]) => {
      const text = translated[id]?.translation;
      return !text || valuesIn(text) !== valuesIn(english.translation);
    });
    expect(faulty.map(([, english]) => english.translation)).toEqual([]);
  },
);

test.each([
  [["de-AT", "en"], "de"],
  [["nl", "fr-BE", "es"], "fr"],
  [["en-GB", "es"], "en"],
  [["ja"], "en"],
])("a browser that prefers %j gets %s", (tags, language) => {
  expect(preferredLanguage(tags)).toBe(language);
});
