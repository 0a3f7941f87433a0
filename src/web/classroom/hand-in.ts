// A hand-in is a pupil's name and first tries at one lesson: a version, a slash, and packed JSON. The same text is sent
// to a class server, and follows `#/hand-in/` in a link. Hand-ins must open in every later release.
import * as v from "valibot";
import { MAX_MISSES } from "../../game/game.ts";
import { pack, packingRefusal, unpackVersioned } from "../platform/packing.ts";

const VERSION = 1;
/** Even if it does not shrink at all, it is within the 256 KiB that a class server takes. */
const MOST_UNPACKED_BYTES = 190_000;
const MOST_TRIES = 1000;
const LONGEST_TITLE = 200;
export const LONGEST_NAME = 40;

const count = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

export const trySchema = v.object({
  word: v.string(),
  outcome: v.picklist(["won", "lost", "gave-up"]),
  /** Unknown for a word that was played before misses were kept. */
  misses: v.optional(count(MAX_MISSES)),
});
export type Try = v.InferOutput<typeof trySchema>;

export const handInSchema = v.object({
  /** Hand-ins of one lesson make one table, in which a pupil has one row. */
  lesson: id,
  pupil: id,
  title: v.pipe(v.string(), v.maxLength(LONGEST_TITLE)),
  /** The number of words in the lesson. */
  total: count(Number.MAX_SAFE_INTEGER),
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  tries: v.pipe(v.array(trySchema), v.maxLength(MOST_TRIES)),
});
export type HandIn = v.InferOutput<typeof handInSchema>;

export async function packHandIn(handIn: HandIn): Promise<string> {
  const bounded = { ...handIn, title: handIn.title.slice(0, LONGEST_TITLE), tries: handIn.tries.slice(0, MOST_TRIES) };
  return `${VERSION}/${await pack(JSON.stringify(bounded))}`;
}

/** @throws {HangmanError} if it is damaged, too large or of a newer version. */
export async function unpackHandIn(packed: string): Promise<HandIn> {
  const text = await unpackVersioned(packed, VERSION, MOST_UNPACKED_BYTES);
  const handIn = v.safeParse(v.pipe(v.string(), v.parseJson(), handInSchema), text);
  if (!handIn.success) throw packingRefusal("link-damaged");
  return handIn.output;
}
