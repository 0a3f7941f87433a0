// Release 1.0 asked the engine which letters are one letter. The table must give what Node 20 answered.
import { describe, expect, test } from "vitest";
import { hashText } from "../../src/basics/hash.ts";
import { TAILORINGS } from "../../src/words/collation-table.ts";
import { LANGUAGE_ROWS } from "../../src/words/language-table.ts";
import { ENGLISH_ALPHABET, splitLetters } from "../../src/words/letters.ts";
import { Spelling } from "../../src/words/spelling.ts";

function lettersBetween(first, last) {
  const characters = Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index));
  return characters.filter((character) => /\p{L}/u.test(character));
}

const MARKS = [..."\u0300\u0301\u0302\u0303\u0307\u0308\u030c\u0323\u0328"];
const STACKED = [..."aeouIJиı"].flatMap((base) => MARKS.flatMap((mark) => [base + mark, `${base}${mark}\u0301`]));
/** Latin, Greek, Cyrillic and Arabic, which are the scripts that some language folds in its own way. */
const LETTERS = [
  [0x41, 0x24f],
  [0x386, 0x3ce],
  [0x400, 0x4f9],
  [0x620, 0x6d3],
  [0x1e00, 0x1ef9],
]
  .flatMap(([first, last]) => lettersBetween(first, last))
  .concat(STACKED);
const TAILORED = Object.keys(TAILORINGS).flatMap((tags) => tags.split(" "));
const LOCALES = [...new Set([...TAILORED, ...LANGUAGE_ROWS.map(([tag]) => tag), "pt-BR", "sr-Latn-RS", "dgr"])].sort();

/** Release 1.0's rule. */
function engineReader(locale) {
  const { compare } = new Intl.Collator([locale, "en"], { sensitivity: "base" });
  const fold = (letter) => {
    if (letter === "ς") return "σ";
    if (/^[a-z]$/.test(letter)) return letter;
    const decomposed = letter.normalize("NFD");
    const base = decomposed.replace(/\p{M}/gu, "");
    const marked = (decomposed.match(/\p{M}/gu) ?? []).map((mark) => base + mark);
    const candidates = [...ENGLISH_ALPHABET.filter((plain) => compare(plain, base) === 0), base, ...marked];
    return candidates.find((candidate) => compare(candidate, letter) === 0)?.normalize("NFC") ?? letter;
  };
  return (text) => splitLetters(text.normalize("NFC").toLocaleLowerCase(locale).normalize("NFC")).map(fold);
}

function disagreements(locale, letters) {
  const spelling = new Spelling({ locale, scriptRules: false });
  const read = engineReader(locale);
  return letters.filter((letter) => spelling.read(letter).join() !== read(letter).join()).map((each) => locale + each);
}

// Another edition of the data may rightly differ. The hash below holds the table still there too.
describe.runIf(process.versions.cldr === "48.0")("beside Node's own collator", () => {
  test("every language folds the same", () => {
    expect(LOCALES.flatMap((locale) => disagreements(locale, LETTERS))).toEqual([]);
  });

  test("every other letter and mark folds the same", () => {
    const marks = Array.from({ length: 0x1ef00 }, (_, code) => String.fromCodePoint(code)).filter((each) =>
      /\p{M}/u.test(each),
    );
    const letters = [
      ...lettersBetween(0, 0x33ff),
      ...lettersBetween(0xa000, 0xac20),
      ...lettersBetween(0xfb07, 0x1efff),
    ];
    expect(disagreements("en", [...letters, ...marks.map((mark) => `q${mark}`)])).toEqual([]);
  });

  test.each(LANGUAGE_ROWS)("the alphabet of %s has the same order", (locale, _name, _ownName, shared, own = "") => {
    // Vietnamese tones keep the common order of accents, and the signs for "long" and "again" come last.
    for (const keepAccents of locale === "vi" ? [false] : [false, true]) {
      const spelling = new Spelling({ locale, keepAccents });
      const letters = new Set(spelling.read(`${shared}${own}az`.replace(/[ーๆ]/, "")));
      const expected = [...letters].sort().sort(new Intl.Collator([locale, "en"]).compare);
      expect(spelling.alphabet(letters, false).join(" ")).toBe(expected.join(" "));
    }
  });
});

test("what folds never changes, because fingerprints depend on it", () => {
  const folded = ["en", ...TAILORED.toSorted()].flatMap((locale) => {
    const spelling = new Spelling({ locale });
    return LETTERS.map((letter) => spelling.read(letter).join(""));
  });
  expect(hashText(folded.join(), 1)).toBe(2090458671);
});
