// The small tests that detection is made of. They go by shares, so that one row decides nothing.
import { isWord } from "../../words/letters.ts";
import { listed, tokens } from "../extract/cells.ts";

export function mean<Item>(items: readonly Item[], measure: (item: Item, index: number) => number | boolean): number {
  return items.reduce((sum, item, index) => sum + Number(measure(item, index)), 0) / (items.length || 1);
}

export const mostly = <Item>(items: readonly Item[], test: (item: Item) => boolean) => mean(items, test) > 0.5;
export const nearlyAll = <Item>(items: readonly Item[], test: (item: Item) => boolean) => mean(items, test) > 0.8;
/** Words seldom repeat, and groups do. Two groups in three rows are enough. */
export const repeats = (values: readonly string[]) => new Set(values).size < 0.7 * values.length;

export const startsCapital = (text: string) => /^\p{Lu}/u.test(text);
export const startsLowerCase = (text: string) => /^\p{Ll}/u.test(text);
export const isSentence = (text: string) => /[.!?]\s*$/.test(text) && tokens(text).length > 3;

/** Whether a text is one such as "cat, dog, ice cream". */
export function isList(text: string): boolean {
  const items = listed(text);
  return items.length > 1 && mostly(items, isWord);
}
