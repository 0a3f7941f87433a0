// Records that come from outside are checked here, so that the rest of the engine can trust their fields.
import * as v from "valibot";
import { needString } from "../basics/arguments.ts";
import type { WordList } from "../words/word-list.ts";
import type { Game } from "./game.ts";
import type { GameRecord } from "./record.ts";
import { envelopeSchema, NEWEST_VERSION, recordSchema } from "./record-schema.ts";
import { gameRefusal } from "./refusals.ts";
import { recordedGame } from "./replay.ts";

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

function checkedRecord(data: unknown): GameRecord {
  if (!v.is(envelopeSchema, data)) throw gameRefusal("not-a-record");
  if (data.version > NEWEST_VERSION) throw gameRefusal("record-too-new", { version: data.version });
  const { success, output, issues } = v.safeParse(recordSchema, data);
  if (!success) throw gameRefusal("record-has-bad-field", { field: String(v.getDotPath(issues[0])) });
  return output;
}
