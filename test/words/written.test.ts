import fc from "fast-check";
import { expect, test } from "vitest";
import { shownNotes } from "../../src/game/game.ts";
import { createWordList, giveUp, newGame, replay, toRecord } from "../../src/index.ts";
import { playable } from "../../src/words/entry.ts";

const writtenOf = (list) => list.words().map((word) => list.entry(word).written);

test.each([
  [["February", "der  Hund", "café", "ÉTÉ", "NATO"], {}, ["café", "der Hund", "ÉTÉ", "February", "NATO"]],
  [["polish", "Polish", "March", "march"], {}, ["March", "polish"]],
  [["Cafe", "Café"], {}, ["Café"]],
  [["Isparta", "İzmir"], { locale: "tr" }, ["İzmir", "Isparta"]],
  [["ΟΔΟΣ", "Москва", "한글"], {}, ["ΟΔΟΣ", "Москва", "한글"]],
])("%j are kept as written", (texts, options, written) => {
  expect(writtenOf(createWordList(texts, { phrases: true, ...options }))).toEqual(written);
});

test("capitals change neither a word nor its spelling, in a list of any length", () => {
  const text = fc.string({ unit: fc.constantFrom(..."aAiIİıÌéÉßẞΣσςΟ’ -\u0301\u200dﬁ"), maxLength: 5 });
  const locale = fc.constantFrom("en", "tr", "lt", "el");
  fc.assert(
    fc.property(text, locale, fc.boolean(), fc.constantFrom(1, 1100), (text, locale, keepAccents, copies) => {
      const list = createWordList(Array(copies).fill(`B${text}`), { locale, keepAccents, phrases: true });
      const { word, spelled } = playable(`B${text}`, list.spelling, true);
      expect([list.words(), list.withAccents(word), list.find(list.written(word))]).toEqual([[word], spelled, word]);
    }),
  );
});

test("a finished game gives the word as written, also from a record without its list", () => {
  const game = giveUp(newGame(createWordList(["Février"]), { length: 7, misses: 3 }));
  const record = JSON.parse(JSON.stringify(toRecord(game, "greedy")));
  expect(replay(record).toJSON()).toMatchObject({ word: "février", written: "Février" });
});

test.each([
  ["island", "An Island is land in the sea.", "An ____ is land in the sea."],
  ["borrow", "She borrowed it", "She ____ed it"],
  ["cat", "Cats catch mice, said the cat.", "____s catch mice, said the ____."],
  ["café", "Un cafe\u0301 noir", "Un ____ noir"],
  ["don't", "I don’t know", "I ____ know"],
  ["ねこ", "くろいねこです", "くろい____です"],
])("the clue of %s has a gap until the game is over", (word, clue, shown) => {
  const list = createWordList([{ word, clue }], { phrases: true });
  const game = newGame(list, { length: list.lengths[0], misses: 3 });
  expect([shownNotes(game, true).clue, game.toJSON().clue, giveUp(game).toJSON().clue]).toEqual([shown, shown, clue]);
});
