import { expect, test } from "vitest";
import { bundledWordList } from "../../src/index.ts";

const common = await bundledWordList("common");
const large = await bundledWordList("large");

test("the lists keep their fingerprints, which stored games and daily puzzles depend on", () => {
  expect([common.fingerprint, large.fingerprint]).toEqual(["3c9677ad3ccd0b55", "95b53191fe265941"]);
});

test("large holds common, in American spelling", () => {
  const words = new Set(large.words());
  expect(common.words().filter((word) => !words.has(word))).toEqual([]);
  expect([words.has("color"), words.has("colour")]).toEqual([true, false]);
});

test("blocked words are gone with their inflections, and their look-alikes stay", () => {
  const words = new Set(large.words());
  const blocked = "rape raped rapists whores whoring sexier orgasms chinks retarded bitchiest".split(" ");
  const innocent = "assess grape therapist cockpit spicy sextant injunction mishit title welfare class sclerotic".split(
    " ",
  );
  expect(blocked.filter((word) => words.has(word))).toEqual([]);
  expect(innocent.filter((word) => !words.has(word))).toEqual([]);
});
