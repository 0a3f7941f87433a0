import { HangmanError } from "../../basics/error.ts";
import type { GameRecord } from "../../game/record.ts";
import { recordedList } from "../../game/replay.ts";
import { inspectWordList } from "../../reading/inspect.ts";
import { readWordList } from "../../reading/read.ts";
import type { FirstFile, OwnList } from "./own-list.ts";
import { orRefusal } from "./word-lists.ts";

/** The file that release 1.0 kept, as entries. A game that was played on it tells which words it gave, and those stay. */
export async function readFirstFile(
  { bytes, options }: FirstFile,
  saved: GameRecord | undefined,
): Promise<Pick<OwnList, "entries" | "phrases" | "notices">> {
  const reading = orRefusal(() => readWordList(bytes, options));
  const today = reading instanceof HangmanError ? undefined : reading.list;
  const asPlayed = today && saved?.words.name === options.name ? recordedList(saved, today) : undefined;
  const { phrases = false, group } = (asPlayed ?? today)?.options ?? {};
  const { entries } = await inspectWordList(bytes, asPlayed?.options ?? options, Number.POSITIVE_INFINITY);
  return {
    entries: entries.filter((entry) => group === undefined || entry.group === group),
    phrases,
    notices: asPlayed ? [] : [{ code: "read-afresh" }],
  };
}
