import type { GameRecord } from "../../game/record.ts";
import type { Inspection } from "../../reading/inspect.ts";
import type { ReadOptions } from "../../reading/notice.ts";
import { check } from "./list-check.ts";
import type { FirstFile, Lesson, OwnList } from "./own-list.ts";
import { wordListOf } from "./word-lists.ts";

/** Any more, and the page would run short of memory. */
const MOST_ENTRIES = 1_000_000;

export const listJobs = {
  check,

  async read(file: Blob, options: ReadOptions): Promise<Inspection> {
    const { inspectWordList } = await import("../../reading/inspect.ts");
    const { MAX_FILE_BYTES } = await import("../../reading/size.ts");
    // One byte over the limit is enough for the reader to refuse it.
    const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
    const inspection = await inspectWordList(bytes, options, MOST_ENTRIES);
    if (inspection.count <= MOST_ENTRIES) return inspection;
    const { readingRefusal } = await import("../../reading/refusals.ts");
    throw readingRefusal("too-many-entries", { count: inspection.count, most: MOST_ENTRIES });
  },

  async readFirstFile(file: FirstFile, saved: GameRecord | undefined) {
    return (await import("./first-file.ts")).readFirstFile(file, saved);
  },

  /** Only what will be played and shown, so that a link carries nothing else. */
  lesson(own: OwnList, group: string | undefined): Lesson {
    const list = wordListOf(own, group);
    const entries = list
      .words()
      .map((word) => ({ ...(own.showsClues && list.listedEntry(word)), word: list.withAccents(word) }));
    const { locale, keepAccents, phrases, rules } = own;
    const name = group === undefined ? own.name : `${own.name}: ${group}`;
    return { words: { name, locale, keepAccents, phrases, entries }, rules };
  },
};
