// A plan for nested data: where its entries are, and what is only said about them.
import { counted, quoted } from "../../basics/text.ts";
import { checkDepth, cutTree, isNested, isObject } from "../extract/tree.ts";
import type { Draft, Row } from "../layouts/layout.ts";
import { notice, type ReadOptions } from "../notice.ts";
import type { Plan } from "../plan.ts";
import { chooseColumns, isWrappedList } from "./columns.ts";
import { DISTINCT, LONGEST_ENTRY, MOST, MOST_METADATA, mean, mostly, SAMPLE_LINES, share, tokens } from "./evidence.ts";
import {
  mentionsList,
  mentionsWords,
  namesAnswers,
  namesClues,
  namesContainer,
  namesGroups,
  namesMetadata,
  namesOtherData,
  namesWordList,
  namesWords,
  plainHeading,
} from "./vocabulary.ts";

type Fields = Readonly<Record<string, unknown>>;

export function draftTree(layout: string, tree: unknown, options: ReadOptions): Draft {
  const omitted = options.column === "all" ? new Map<string, number>() : findMetadata(objectsIn(tree, []));
  const omit = [...omitted.keys()];
  const objects = objectsIn(tree, omit);
  const field = findField(objects, options.column);
  const holders = objects.filter(
    (object) => Object.values(object).some(isNested) && (field === undefined || !isLeaf(object, field)),
  );
  const labelled = holders.filter((object) => object !== tree);
  const cutting: Plan = {
    layout,
    field,
    header: field !== undefined || undefined,
    pairs: (field === undefined && holdsPairs(tree, objects, omit)) || undefined,
    label: commonKeys(labelled, isText).find((key) => namesGroups(key) || /name|title|label/i.test(key)),
    under: findUnder(holders),
    omit: omit.length > 0 ? omit : undefined,
  };

  const rows: Row[] = [];
  const headings = new Set<string | undefined>();
  cutTree(
    tree,
    cutting,
    () => {},
    (row) => {
      if (rows.length < SAMPLE_LINES) rows.push(row);
      if (row.line > 0) headings.add(row.heading);
    },
  );
  const grouped: Plan = { ...cutting, group: headings.size === 1 && !headings.has(undefined) ? "none" : undefined };
  const areLists =
    field === undefined && !cutting.pairs && rows.some(({ cells }) => cells.length > 1) && isWrappedList(rows, false);
  const { plan, notices = [] } = chooseColumns(grouped, rows, {
    ...options,
    column: options.column ?? (areLists ? "all" : undefined),
  });
  const losses = [...omitted]
    .filter(([, count]) => count > 0)
    .map(([key, count]) =>
      notice(`left out ${counted(count, "item")} under ${quoted(key)}`, "read every list", { column: "all" }),
    );
  return { plan, notices: [...notices, ...losses] };
}

const isText = (value: unknown): value is string => typeof value === "string";
const isTexts = (value: unknown): value is string[] => Array.isArray(value) && value.some(isText);
const isLeaf = (object: Fields, field: string) =>
  field in object &&
  !Object.values(object).some((value) => Array.isArray(value) && isObject(value[0]) && field in value[0]);

/** The first objects of a tree, outermost first. */
function objectsIn(tree: unknown, omit: readonly string[]): Fields[] {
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

/** The keys whose values pass a test, the commonest first. */
function commonKeys(objects: readonly Fields[], test: (value: unknown) => boolean): string[] {
  return [...countKeys(objects, test)].sort((a, b) => b[1] - a[1]).map(([key]) => key);
}

function countKeys(objects: readonly Fields[], test: (value: unknown) => boolean): Map<string, number> {
  const counts = new Map<string, number>();
  for (const object of objects) {
    for (const key of Object.keys(object).slice(0, SAMPLE_LINES))
      if (test(object[key])) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

/** The keys that hold no entries, each with the number of items that could have been words. */
function findMetadata(objects: readonly Fields[]): Map<string, number> {
  const found = new Map<string, number>();
  for (const object of objects) {
    // An entry's own lists, such as its hints, are columns.
    if (Object.keys(object).some((key) => isText(object[key]) && namesWords(key))) continue;
    const nested = Object.entries(object).filter(
      (entry): entry is [string, object] => isNested(entry[1]) && Object.keys(entry[1]).length > 0,
    );
    const isBesideWords = nested.some(([key]) => namesWordList(key)) && nested.length <= MOST_METADATA + 1;
    const others = nested.filter(([key, value]) => {
      if (mentionsList(key) || namesAnswers(key)) return false;
      const isFlat = !Object.values(value).some(isNested) || /^(?:meta|config|settings)/i.test(key);
      return (isFlat && (isBesideWords || namesMetadata(key))) || isDrawing(value);
    });
    if (others.length === nested.length) continue;
    for (const [key, value] of others.slice(0, MOST_METADATA)) {
      if (found.size < 2 * MOST_METADATA) found.set(key, isDrawing(value) ? 0 : Object.keys(value).length);
    }
  }
  return found;
}

/** A game's source also lists its pictures of the gallows. */
function isDrawing(value: unknown): boolean {
  return isTexts(value) && mostly(value, (item) => isText(item) && !/\p{L}{2}/u.test(item) && item.length > 1);
}

/** The field that entries have, if they are objects. */
function findField(objects: readonly Fields[], column: string | undefined): string | undefined {
  const counts = countKeys(objects, isText);
  const keys = commonKeys(objects, isText);
  // The keys of {"word": "a unit of speech", "tiger": "a striped cat", …} are words, and no two objects share them.
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  const areFields =
    counts.size < DISTINCT * total || share(keys, (key) => namesWords(key) || namesOtherData(key)) >= MOST;
  const asked = keys.find((key) => column !== undefined && plainHeading(key) === plainHeading(column));
  const named = asked ?? (areFields ? (keys.find(namesWords) ?? keys.find(namesAnswers)) : undefined);
  if (named !== undefined) return named;

  // Objects that hold lists of words are groups, whatever fields they share.
  const holdsWords = (object: Fields) =>
    Object.keys(object).some((key) => isTexts(object[key]) && !namesOtherData(key));
  if (
    share(
      objects.filter((object) => Object.values(object).some((value) => isText(value) || isTexts(value))),
      holdsWords,
    ) >= MOST
  )
    return undefined;
  const leaves = objects.filter((object) => !Object.values(object).some((value) => isNested(value) && !isTexts(value)));
  const candidates = countKeys(leaves.length > 1 ? leaves : objects, isText);
  const shared = [...candidates].filter(([, count]) => count > 1).sort((a, b) => b[1] - a[1]);
  if (candidates.size < DISTINCT * [...candidates.values()].reduce((sum, count) => sum + count, 0))
    return shared[0]?.[0];
  return (
    [...countKeys(objects, isTexts).keys()].find(namesClues) ??
    keys.find((key) => keys.length <= MOST_METADATA && namesClues(key))
  );
}

/** Whether the keys are the words: no array lists any, or arrays list only clues. */
function holdsPairs(tree: unknown, objects: readonly Fields[], omit: readonly string[]): boolean {
  if (Array.isArray(tree) && !tree.every(isObject)) return false;
  const lists = objects.flatMap((object) =>
    Object.entries(object).filter(
      ([key, value]) => Array.isArray(value) && !omit.includes(key) && value.some((item) => !isObject(item)),
    ),
  );
  const areClues = ([key, value]: [string, unknown]) =>
    isTexts(value) &&
    value.length <= MOST_METADATA &&
    !mentionsWords(key) &&
    !/s$/i.test(key) &&
    mean(value, (item) => tokens(String(item)).length) > LONGEST_ENTRY;
  return lists.length === 0 || (lists.length > 1 && mostly(lists, areClues));
}

/** A key such as "words", or one that every labelled group has. */
function findUnder(holders: readonly Fields[]): string | undefined {
  const keys = commonKeys(holders, isNested);
  const labelled = holders.filter((object) => Object.values(object).some(isText));
  const [shared] = [...countKeys(labelled, isNested)].find(([, count]) => count > 1) ?? [];
  return keys.find(namesWordList) ?? shared ?? keys.find(namesContainer);
}
