import fc from "fast-check";
import { expect, test } from "vitest";
import { letterBit } from "../../src/search/letter-set.ts";
import { prepareSearch } from "../../src/search/search.ts";
import { similarWords, start } from "../support/games.ts";
import { unprunedSearch } from "../support/reference.ts";

const subsets = (items) => items.reduce((all, item) => all.flatMap((subset) => [subset, [...subset, item]]), [[]]);

// A proof that promises too much rarely changes a small pool's par, so the promise itself is checked.
test("a proof of loss holds whichever letters outside its keys are missed first", () => {
  fc.assert(
    fc.property(similarWords({ letters: "abcdefgh", most: 40, longest: 4 }), (list) => {
      const { pool } = start(list.join(" "));
      const { par } = unprunedSearch();
      const misses = par(pool.words()) - 1;
      fc.pre(misses >= 0);

      const search = prepareSearch(pool.table, 2 ** 20).next().value;
      expect(search.decide(pool.indices, misses, "full", () => false)).toBe("lost");
      const { index, proof } = search;

      const outside = (set) => index.letters.filter((_, letter) => !(set & letterBit(letter)));
      const without = (words, letters) => words.filter((word) => !letters.some((letter) => word.includes(letter)));
      const witness = without(pool.words(), outside(proof.witness));
      for (const missed of subsets(outside(proof.keys)).filter((letters) => letters.length <= misses + 1)) {
        expect(without(witness, missed)).not.toEqual([]);
        expect(par(without(witness, missed))).toBeGreaterThan(misses - missed.length);
      }
    }),
    { numRuns: 200 },
  );
});
