import { HangmanError } from "../../basics/error.ts";
import type { GameRecord } from "../../game/record.ts";
import { recordedList } from "../../game/replay.ts";
import { type Inspection, inspectWordList } from "../../reading/inspect.ts";
import type { ReadOptions } from "../../reading/notice.ts";
import { readWordList } from "../../reading/read.ts";
import { readingRefusal } from "../../reading/refusals.ts";
import { MAX_FILE_BYTES } from "../../reading/size.ts";
import type { FirstFile, OwnList } from "./own-list.ts";
import { orRefusal } from "./word-lists.ts";

/** Any more, and the page would run short of memory. */
const MOST_ENTRIES = 1_000_000;

export async function readFile(file: Blob, options: ReadOptions): Promise<Inspection> {
  // One byte over the limit is enough for the reader to refuse it.
  const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
  const inspection = await inspectWordList(bytes, options, MOST_ENTRIES);
  if (inspection.count <= MOST_ENTRIES) return inspection;
  throw readingRefusal("too-many-entries", { count: inspection.count, most: MOST_ENTRIES });
}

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
