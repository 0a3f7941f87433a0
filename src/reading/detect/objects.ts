// The objects of nested data, and which of their keys hold no entries.
import { checkDepth, type Fields, isNested, isObject } from "../extract/tree.ts";
import { MOST_METADATA, mostly, SAMPLE_LINES } from "./evidence.ts";
import { mentionsList, namesAnswers, namesMetadata, namesWordList, namesWords } from "./vocabulary.ts";

export const isText = (value: unknown): value is string => typeof value === "string";
export const isTexts = (value: unknown): value is unknown[] => Array.isArray(value) && value.some(isText);

/** The first objects of a tree, outermost first. */
export function objectsIn(tree: unknown, omit: readonly string[] = []): Fields[] {
  const objects: Fields[] = [];
  function walk(value: unknown, depth: number): void {
    if (!isNested(value) || objects.length >= SAMPLE_LINES) return;
    checkDepth(depth);
    if (isObject(value)) {
      objects.push(value);
      for (const key of Object.keys(value)) if (!omit.includes(key)) walk(value[key], depth + 1);
    } else if (Array.isArray(value)) for (const item of value) walk(item, depth + 1);
  }
  walk(tree, 0);
  return objects;
}

/** Each key whose value passes a test, as often as it occurs. */
export function keysOf(objects: readonly Fields[], test: (value: unknown) => boolean): string[] {
  return objects.flatMap((object) =>
    Object.keys(object)
      .slice(0, SAMPLE_LINES)
      .filter((key) => test(object[key])),
  );
}

export function commonestFirst(keys: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([key]) => key);
}

/** The keys that hold facts about the list, each with its number of items. A drawing has none that could be words. */
export function findMetadata(tree: unknown): Map<string, number> {
  const found = new Map<string, number>();
  // An entry's own lists, such as its hints, are columns.
  const holders = objectsIn(tree).filter((object) => !keysOf([object], isText).some(namesWords));
  for (const holder of holders) {
    const keys = keysOf([holder], (value) => isNested(value) && Object.keys(value).length > 0);
    const isBesideWords = keys.some(namesWordList) && keys.length <= MOST_METADATA + 1;
    const facts = keys.filter((key) => {
      if (mentionsList(key) || namesAnswers(key)) return false;
      // "categories" may name the groups, or hold them.
      const isFlat = !Object.values(Object(holder[key])).some(isNested) || /^(?:meta|config|settings)/i.test(key);
      return (isFlat && (isBesideWords || namesMetadata(key))) || isDrawing(holder[key]);
    });
    for (const key of facts.length < keys.length ? facts : []) {
      const count = isDrawing(holder[key]) ? 0 : Object.keys(Object(holder[key])).length;
      if (found.has(key) || found.size < 2 * MOST_METADATA) found.set(key, (found.get(key) ?? 0) + count);
    }
  }
  return found;
}

/** A game's source also lists its pictures of the gallows. */
function isDrawing(value: unknown): boolean {
  return isTexts(value) && mostly(value, (item) => isText(item) && item.includes("\n") && !/\p{L}{2}/u.test(item));
}
