import { need } from "./arguments.ts";
import { HangmanError } from "./error.ts";
import { hashText, mix } from "./hash.ts";

/** The only source of chance. The same seed gives the same draws, in every release. */
export interface Chance {
  /** A whole number from 0 up to, but not including, the limit. */
  below(limit: number): number;
  /** Picks one of the items, with a probability in proportion to its weight. */
  pick<Item>(items: readonly Item[], weight?: (item: Item) => number): Item;
}

export function createChance(seed: string): Chance {
  const STEP = 0x9e3779b9;
  let state = hashText(seed);
  const fraction = () => {
    state = (state + STEP) | 0;
    return mix(state) / 2 ** 32;
  };
  return {
    below: (limit) => Math.floor(fraction() * limit),
    pick(items, weight = () => 1) {
      need(Array.isArray(items), "items", "an array", items);
      need(typeof weight === "function", "weight", "a function", weight);
      let rest = fraction() * items.reduce((sum, item) => sum + weight(item), 0);
      for (const item of items) {
        rest -= weight(item);
        if (rest < 0) return item;
      }
      throw new HangmanError("bad-argument", "pick needs an item whose weight is above 0");
    },
  };
}
