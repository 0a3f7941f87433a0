// Nothing vanishes: text that becomes no word, clue or group is counted, and named for what it is.
import { holdsWords } from "./detect/columns.ts";
import type { Detection } from "./detect/index.ts";
import { METADATA } from "./detect/tree.ts";
import type { LeftOutKind } from "./extract/lines.ts";
import { EVERY_LINE, type Notice } from "./notice.ts";

/** For each kind, how many texts there are, the first of them, and the first few keys or columns that hold them. */
export type LeftOut = Map<LeftOutKind, { count: number; example: string; places: Set<string | number> }>;

const PLACES_NAMED = 5;

export function tally(leftOut: LeftOut, kind: LeftOutKind, text: string, place: string | number = ""): void {
  // Numbers, code fences and Anki's settings are not text.
  if (!/\p{L}/u.test(text) || (kind === "comment" && /^(?:```|#(?:separator|html|\w+ column):)/.test(text))) return;
  const counted = leftOut.get(kind) ?? { count: 0, example: text, places: new Set() };
  if (counted.count++ === 0) leftOut.set(kind, counted);
  if (counted.places.size < PLACES_NAMED) counted.places.add(place);
}

/** An option is offered only where what was left out looks like words to play. */
export function noticesOf(leftOut: LeftOut, { plan, columns = [] }: Detection): Notice[] {
  return [...leftOut].map(([kind, { places, ...values }]): Notice => {
    const mayBeEntry = kind === "title" && values.count === 1 && plan.layout === "lines" && !plan.marked;
    if (kind !== "key" && kind !== "column")
      return { code: `${kind}s`, values, ...(mayBeEntry && { remedy: EVERY_LINE }) };
    if (kind === "key") {
      const isList = plan.omit?.some((key) => !METADATA.test(key)) && !values.example.includes("\n");
      const remedy = isList ? ({ code: "every-list", options: { column: "all" } } as const) : undefined;
      return { code: "unused-keys", values: { ...values, keys: [...places].map(String) }, remedy };
    }
    const names = [...places].map(Number).map((index) => ({ index, heading: columns[index]?.heading ?? "" }));
    const words = columns.find((each) => places.has(each.index) && each.index !== plan.clue && holdsWords(each));
    const remedy = words && ({ code: "other-column", options: { column: `${words.index + 1}` } } as const);
    return { code: "unused-columns", values: { ...values, columns: names }, remedy };
  });
}
