import { HangmanError } from "../../../basics/error.ts";
import type { GameRecord } from "../../../game/record.ts";
import { recordedList } from "../../../game/replay.ts";
import { type Inspection, inspectWordList } from "../../../reading/inspect.ts";
import { readWordList } from "../../../reading/read.ts";
import type { FirstFile } from "../storage/formats.ts";
import { orRefusal } from "./word-lists.ts";

/** The file that release 1.0 kept. A game that was played on it tells which words it gave then, and those are kept. */
export function readFirstFile({ bytes, options }: FirstFile, played: GameRecord | undefined): Promise<Inspection> {
  const reading = orRefusal(() => readWordList(bytes, options));
  const asPlayed = played && !(reading instanceof HangmanError) ? recordedList(played, reading.list) : undefined;
  return inspectWordList(bytes, asPlayed?.options ?? options, Number.POSITIVE_INFINITY);
}
