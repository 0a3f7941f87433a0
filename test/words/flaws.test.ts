import { expect, test } from "vitest";
import { flawsOf } from "../../src/words/flaws.ts";

test("an entry is flawed if it cannot be played, or is played like an earlier one", () => {
  const texts = ["papa", "ice cream", "Papá", "42"];
  const flaws = (options) => Object.fromEntries(flawsOf(texts, options));
  expect(flaws({ phrases: false })).toEqual({ 1: "phrase", 2: "repeat", 3: "digit" });
  expect(flaws({ phrases: true, keepAccents: true })).toEqual({ 3: "digit" });
});
