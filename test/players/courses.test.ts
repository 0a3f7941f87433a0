import { expect, test } from "vitest";
import { hostNamed } from "../../src/index.ts";
import { play, start } from "../support/games.ts";

const COURSES = ["duke", "roanoke", "stanford", "washington", "berkeley", "byu", "texas-hard"];

test.each([
  ["the largest family wins", "aab aac bcd", {}, "aa_"],
  ["of equals, most blanks or the smaller pattern", "abb baa", { washington: "_aa", berkeley: "_aa" }, "a__"],
  ["the rightmost letter is not the smaller pattern", "abba baab", { byu: "a__a" }, "_aa_"],
  ["the next rightmost letter", "abba baba", {}, "_a_a"],
])("%s", (_, words, exceptions, usual) => {
  for (const course of COURSES)
    expect([course, play(start(words), "a", hostNamed(course)).pattern]).toEqual([course, exceptions[course] ?? usual]);
});

test.each([
  ["texas-easy", ["___", "a__", "___", "a__"]],
  ["texas-medium", ["___", "___", "___", "a__"]],
])("%s takes the second family on its turns", (course, patterns) => {
  const onTurn = (turn) => play(start("bbb ccc abb"), `${"xyz".slice(0, turn)}a`, hostNamed(course)).pattern;
  expect([0, 1, 2, 3].map(onTurn)).toEqual(patterns);
});
