// The fields of a game record, for checking one that comes from a file, a link or storage.
import * as v from "valibot";
import { type GameRecord, RECORD_FORMAT } from "./record.ts";

export const NEWEST_VERSION = 2;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const optionalText = v.optional(v.string());
const optionalFlag = v.optional(v.boolean());
/** What every version of a record has. */
export const envelopeSchema = v.object({ format: v.literal(RECORD_FORMAT), version: count });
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
