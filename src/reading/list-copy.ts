// The exact copy of a list: JSON that names its own format. It is recognised before any detection, and nothing in it
// is guessed, split or left out. Copies must open in every later release.
import * as v from "valibot";
import { HangmanError, refusalsOf } from "../basics/error.ts";
import { Collector } from "../words/collect.ts";
import { isWeight } from "../words/entry.ts";
import { describeSkipped } from "../words/skipped.ts";
import type { WordListOptions } from "../words/word-list.ts";
import { checkFileSize } from "./size.ts";

const FORMAT = "evil-hangman-list";
const VERSION = 1;
const NAMES_THE_FORMAT = new RegExp(`"format"\\s*:\\s*"${FORMAT}"`);
/** An opening brace is looked for in this many bytes, so that no other kind of file is decoded twice. */
const HEAD_BYTES = 256;

export const LIST_COPY_REFUSALS = {
  "copy-damaged": () => new HangmanError("bad-json", "this copy of a list was cut short, or is no longer JSON"),
  "copy-has-bad-field": ({ field }: { field: string }) =>
    new HangmanError("bad-json", `this copy of a list has no usable ${field}`),
  "copy-too-new": () => new HangmanError("newer-record", "this copy of a list was made by a newer version"),
};
const refusal = refusalsOf(LIST_COPY_REFUSALS);

const optionalText = v.optional(v.string());
const entrySchema = v.object({
  word: v.string(),
  clue: optionalText,
  group: optionalText,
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
  const { name, locale, keepAccents, phrases, rules, showsClues } = list;
  const head = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    name,
    locale,
    keepAccents,
    phrases,
    rules,
    showsClues,
  });
  const entries = list.entries.map(({ word, clue, group, weight }) => JSON.stringify({ word, clue, group, weight }));
  return `${head.slice(0, -1)},"entries":[\n${entries.join(",\n")}\n]}\n`;
}

/**
 * The copy that a file is, or undefined for any other file.
 * @throws {HangmanError} if it is a damaged copy, or of a newer version.
 */
export function parseListCopy(bytes: Uint8Array): ListCopy | undefined {
  // Notepad and PowerShell may save a file again as UTF-16.
  const decoder = new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8");
  if (!/^\s*\{/.test(decoder.decode(bytes.subarray(0, HEAD_BYTES)))) return undefined;
  checkFileSize(bytes.length);
  const text = decoder.decode(bytes);
  if (!NAMES_THE_FORMAT.test(text)) return undefined;
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) throw refusal("copy-damaged");
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), json.output)) throw refusal("copy-too-new");
  const { success, output, issues } = v.safeParse(copySchema, json.output, { abortEarly: true });
  if (!success) throw refusal("copy-has-bad-field", { field: String(v.getDotPath(issues[0])) });
  return output;
}

/** The reading of a file that is a copy, else undefined. An option that is given overrules the copy's own. */
export function readListCopy(bytes: Uint8Array, options: WordListOptions) {
  const copy = parseListCopy(bytes);
  if (!copy) return undefined;
  const { name = copy.name, locale = copy.locale, keepAccents = copy.keepAccents, phrases = copy.phrases } = options;
  const collector = new Collector({ name, locale, keepAccents, phrases, group: options.group });
  for (const [index, entry] of copy.entries.entries()) collector.add(entry, index + 1);
  const { skipped } = collector;
  const notices = skipped.length > 0 ? [describeSkipped(skipped)] : [];
  return { list: collector.finish(), encoding: "utf-8", layout: "an exact copy of a list", skipped, notices };
}
