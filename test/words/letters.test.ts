import { describe, expect, test } from "vitest";
import { createWordList, newGame } from "../../src/index.ts";
import { Spelling } from "../../src/words/spelling.ts";
import { codeOf, listOf, play } from "../support/games.ts";

describe("spelling", () => {
  test.each([
    ["accents fold", "Café NAÏVE cafe\u0301", {}, "cafe naive"],
    ["accents are kept on request", "Café cafe\u0301 cafe", { keepAccents: true }, "cafe café"],
    ["ñ folds in English", "niño", {}, "nino"],
    ["ñ is a letter in Spanish", "NIÑO árbol", { locale: "es" }, "arbol niño"],
    ["å is a letter in Swedish", "år idé", { locale: "sv_SE" }, "ide år"],
    ["Turkish has two i's", "KIZ İNCİ ÇAY", { locale: "tr" }, "inci kız çay"],
    ["İ stays one letter in English", "İz", {}, "iz"],
    ["й never folds, ё does", "ЙОД ёж", {}, "еж йод"],
    ["strokes fold like accents", "łódź øl", {}, "lodz ol"],
    ["ß and œ are letters", "Straße bœuf", {}, "bœuf straße"],
    ["Vietnamese keeps the vowel and drops the tone", "cấm", { locale: "vi" }, "câm"],
    ["final sigma is sigma", "ΟΔΟΣ οδος", { keepAccents: true }, "οδοσ"],
    ["ligatures and soft hyphens vanish", "\ufb01sh ap\u00adple", {}, "apple fish"],
  ])("%s", (_, words, options, expected) => {
    expect(listOf(words, options).words().join(" ")).toBe(expected);
  });

  test("a letter with combining marks is one letter", () => {
    const list = listOf("q\u0303at qat", { keepAccents: true });
    expect(list.lengths).toEqual([3]);
    expect(play(newGame(list, { length: 3, misses: 2 }), ["q", "Q\u0303", "a", "t"]).pattern).toBe("q\u0303at");
  });

  test("a folded word is shown with its accents", () => {
    expect(listOf("Crème").withAccents("creme")).toBe("crème");
  });

  test.each(["", "not a tag", "qq"])("the locale %j is refused", (locale) => {
    expect(codeOf(() => new Spelling({ locale }))).toBe("bad-locale");
  });
});

describe("the alphabet", () => {
  test("of a Latin list is a–z and its other letters, in the locale's order", () => {
    expect(listOf("año", { locale: "es" }).alphabet.join("")).toBe("abcdefghijklmnñopqrstuvwxyz");
  });

  test("of another script is the letters of the whole list", () => {
    expect(listOf("да ёжик як", { keepAccents: true }).alphabet.join("")).toBe("адёжикя");
  });

  test("has the letters of stray Latin words too", () => {
    expect(listOf("да як ok").alphabet.join("")).toBe("koадкя");
  });

  test("holds 128 letters and no more", () => {
    const letters = (count) => Array.from({ length: count }, (_, index) => String.fromCodePoint(0x4e00 + index));
    expect(createWordList(letters(128)).alphabet).toHaveLength(128);
    expect(codeOf(() => createWordList(letters(129)))).toBe("too-many-letters");
  });
});

test("the fingerprint depends on the words alone", () => {
  expect(listOf("cat dog").fingerprint).toBe(listOf("DOG cat cat", { name: "other" }).fingerprint);
  expect(listOf("cat dog").fingerprint).not.toBe(listOf("cat dot").fingerprint);
});
