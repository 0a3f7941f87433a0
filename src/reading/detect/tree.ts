import type { Row } from "../extract/lines.ts";
import { cutTree, type Fields, isEntry, isNested, isObject } from "../extract/tree.ts";
import type { Draft } from "../layouts/layout.ts";
import { notice, type ReadOptions } from "../notice.ts";
import type { Plan } from "../plan.ts";
import { chooseColumns, columnsBy } from "./columns.ts";
import { LONGEST_ENTRY, MOST, MOST_METADATA, mean, mostly, repeats, SAMPLE_LINES, share, tokens } from "./evidence.ts";
import { isWrappedList } from "./grids.ts";
import { hasHeading } from "./header.ts";
import { commonestFirst, findMetadata, isText, isTexts, keysOf, objectsIn } from "./objects.ts";
import {
  isKnownHeading,
  isPlural,
  mentionsList,
  namesAnswers,
  namesClues,
  namesContainer,
  namesGroups,
  namesOtherData,
  namesWordList,
  namesWords,
} from "./vocabulary.ts";

export function draftTree(layout: string, tree: unknown, options: ReadOptions): Draft {
  const metadata = options.column === "all" ? [] : [...findMetadata(tree)];
  const cutting = {
    layout,
    ...findShape(
      tree,
      metadata.map(([key]) => key),
      options,
    ),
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
  // One key above all the words, such as a variable's name, is no group.
  const group = headings.size === 1 && !headings.has(undefined) ? "none" : undefined;
  const columns = columnsBy(cutting, rows);
  const areLists = !cutting.header && !cutting.pairs && columns.length > 1 && isWrappedList(rows);
  const column = options.column ?? (areLists ? "all" : undefined);
  const { plan, notices = [] } = chooseColumns({ ...cutting, group }, columns, { ...options, column });

  const losses = metadata
    .filter(([, count]) => count > 0)
    .map(([key, count]) => notice({ code: "omitted-key", values: { count, key } }, "every-list", { column: "all" }));
  return { plan, notices: [...notices, ...losses] };
}

function findShape(tree: unknown, omit: string[], { column }: ReadOptions): Omit<Plan, "layout"> {
  const objects = objectsIn(tree, omit);
  const field = findField(tree, objects, column);
  const holders = objects.filter((object) => Object.values(object).some(isNested) && !isEntry(object, field));
  const labels = commonestFirst(
    keysOf(
      holders.filter((object) => object !== tree),
      isText,
    ),
  );
  return {
    field,
    header: field !== undefined || undefined,
    pairs: (field === undefined && holdsPairs(tree, objects, omit)) || undefined,
    label: labels.find((key) => namesGroups(key) || /name|title|label/i.test(key)),
    under: findUnder(holders),
    omit: omit.length > 0 ? omit : undefined,
  };
}

/** The field that entries have, if they are objects. */
function findField(tree: unknown, objects: readonly Fields[], column: string | undefined): string | undefined {
  const uses = keysOf(objects, isText);
  const keys = commonestFirst(uses);
  // The keys of {"word": "it is said", "tiger": "it is striped"} are words: unknown, and shared with no other object.
  const areFields = repeats(uses) || share(keys, isKnownHeading) >= MOST;
  const asked = keys.find((key) => hasHeading([key], column));
  const named = asked ?? (areFields ? (keys.find(namesWords) ?? keys.find(namesAnswers)) : undefined);
  if (named !== undefined) return named;

  // Objects that hold lists of words are groups, whatever fields they share.
  const withText = objects.filter((object) => Object.values(object).some((value) => isText(value) || isTexts(value)));
  if (share(withText, (object) => !keysOf([object], isTexts).every(namesOtherData)) >= MOST) return undefined;
  const leaves = withText.filter(
    (object) => object !== tree && keysOf([object], isNested).every((key) => isTexts(object[key])),
  );
  const leafUses = keysOf(leaves.length > 0 ? leaves : withText.filter((object) => object !== tree), isText);
  if (repeats(leafUses) || mostly(leafUses, isKnownHeading)) return commonestFirst(leafUses)[0];
  return keysOf(leaves, isTexts).find(namesClues);
}

/** Whether the keys are the words: no array lists any, or arrays list only clues. */
function holdsPairs(tree: unknown, objects: readonly Fields[], omit: readonly string[]): boolean {
  if (Array.isArray(tree) && !tree.every(isObject)) return false;
  const lists = objects
    .flatMap((object) => Object.entries(object))
    .filter(([key, value]) => Array.isArray(value) && !value.every(isObject) && !omit.includes(key));
  const areClues = ([key, value]: [string, unknown]) => {
    if (!isTexts(value) || isPlural(key) || mentionsList(key)) return false;
    return value.length <= MOST_METADATA && mean(value, (item) => tokens(String(item)).length) > LONGEST_ENTRY;
  };
  return lists.length === 0 || (lists.length > 1 && mostly(lists, areClues));
}

/** A key such as "words", or one that the labelled groups share. */
function findUnder(holders: readonly Fields[]): string | undefined {
  const keys = commonestFirst(keysOf(holders, isNested));
  const inLabelled = keysOf(
    holders.filter((object) => Object.values(object).some(isText)),
    isNested,
  );
  return keys.find(namesWordList) ?? (repeats(inLabelled) ? commonestFirst(inLabelled)[0] : keys.find(namesContainer));
}
