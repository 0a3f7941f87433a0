// The exact copy of a list: JSON that names its own format. It is recognised before any detection, and nothing in it
// is guessed, split or left out. Copies must open in every later release.
import * as v from "valibot";
import { isWeight } from "../words/entry.ts";
import { readingRefusal } from "./refusals.ts";

const FORMAT = "evil-hangman-list";
const VERSION = 1;
const NAMES_THE_FORMAT = new RegExp(`"format"\\s*:\\s*"${FORMAT}"`);

const entrySchema = v.object({
  word: v.string(),
  clue: v.optional(v.string()),
  group: v.optional(v.string()),
  weight: v.optional(v.custom<number>(isWeight)),
});
const copySchema = v.object({
  name: v.string(),
  locale: v.string(),
  keepAccents: v.boolean(),
  phrases: v.boolean(),
  /** How the browser plays a round. It checks them, since hosts and drawings are unknown here. */
  rules: v.optional(
    v.object({ host: v.string(), misses: v.number(), drawing: v.string(), language: v.optional(v.string()) }),
  ),
  showsClues: v.optional(v.boolean()),
  entries: v.array(entrySchema),
});
export type ListCopy = v.InferOutput<typeof copySchema>;

/** Each entry has a line to itself, so that the file can be read and compared. */
export function listCopyText(list: Omit<ListCopy, "entries"> & { entries: Readonly<ListCopy["entries"]> }): string {
  const { entries, ...settings } = v.parse(copySchema, list);
  const head = JSON.stringify({ format: FORMAT, version: VERSION, ...settings });
  return `${head.slice(0, -1)},"entries":[\n${entries.map((entry) => JSON.stringify(entry)).join(",\n")}\n]}\n`;
}

/**
 * The copy that a text is, or undefined for any other text.
 * @throws {HangmanError} if it is a damaged copy, or of a newer version.
 */
export function parseListCopy(text: string): ListCopy | undefined {
  if (!text.trimStart().startsWith("{") || !NAMES_THE_FORMAT.test(text)) return undefined;
  const { success: isJson, output: json } = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!isJson) throw readingRefusal("copy-damaged");
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), json)) throw readingRefusal("copy-too-new");
  const { success, output, issues } = v.safeParse(copySchema, json, { abortEarly: true });
  if (!success) throw readingRefusal("copy-has-bad-field", { field: String(v.getDotPath(issues[0])) });
  return output;
}
