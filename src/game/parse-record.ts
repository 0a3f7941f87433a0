// Records that come from outside are checked here, so that the rest of the engine can trust their fields.
import * as v from "valibot";
import { needString } from "../basics/arguments.ts";
import type { WordList } from "../words/word-list.ts";
import type { Game } from "./game.ts";
import { type GameRecord, RECORD_FORMAT } from "./record.ts";
import { gameRefusal } from "./refusals.ts";
import { recordedGame } from "./replay.ts";

const NEWEST_VERSION = 2;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const optionalText = v.optional(v.string());
const optionalFlag = v.optional(v.boolean());
const envelopeSchema = v.object({ format: v.literal(RECORD_FORMAT), version: count });
const entrySchema = v.object({ word: v.string(), written: optionalText, clue: optionalText, group: optionalText });
export const recordSchema: v.GenericSchema<GameRecord> = v.object({
  format: v.literal(RECORD_FORMAT),
  version: v.picklist([1, NEWEST_VERSION]),
  words: v.object({
    name: v.string(),
    fingerprint: v.string(),
    locale: v.string(),
    keepAccents: v.boolean(),
    encoding: optionalText,
    column: optionalText,
    phrases: optionalFlag,
    group: optionalText,
    plan: v.optional(v.record(v.string(), v.unknown())),
    scriptRules: optionalFlag,
  }),
  length: count,
  misses: count,
  host: v.string(),
  seed: v.string(),
  shape: optionalText,
  leftOut: v.optional(v.array(v.string())),
  pool: v.optional(v.object({ alphabet: v.string(), entries: v.array(entrySchema) })),
  moves: v.array(v.object({ letter: v.string(), pattern: v.string(), unproven: optionalFlag })),
  givenMoves: v.optional(count),
  gaveUp: optionalFlag,
});

/**
 * Reads a record's JSON text.
 * @throws {HangmanError} if it is damaged or from a newer version.
 */
export function parseRecord(text: string): GameRecord {
  needString(text, "the record's text");
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    throw gameRefusal("record-not-json");
  }
  return checkedRecord(data);
}

/**
 * The game that a record describes. No host is needed: each answer is checked against the list.
 * The list can be left out if the record carries its `pool`.
 * @throws {HangmanError} if the list is another one, or an answer is impossible.
 */
export function replay(record: GameRecord, list?: WordList): Game {
  return recordedGame(checkedRecord(record), list);
}

export function checkedRecord(data: unknown): GameRecord {
  if (!v.is(envelopeSchema, data)) throw gameRefusal("not-a-record");
  if (data.version > NEWEST_VERSION) throw gameRefusal("record-too-new", { version: data.version });
  const { success, output, issues } = v.safeParse(recordSchema, data);
  if (!success) throw gameRefusal("record-has-bad-field", { field: String(v.getDotPath(issues[0])) });
  return output;
}
