// What the classroom keeps on the device. Each must open in every later release.
import * as v from "valibot";
import { MAX_MISSES } from "../../game/game.ts";
import { HOST_NAMES } from "../../players/hosts.ts";
import type { Round } from "../../sitting/round.ts";
import type { Entry } from "../../words/entry.ts";
import { settingsSchema } from "../board/formats.ts";
import { firstFormat, nextFormat } from "../platform/versions.ts";

/** How a list is played in a round, here and by a class. */
export const rulesSchema = v.object({
  host: v.picklist(HOST_NAMES),
  misses: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_MISSES)),
  drawing: settingsSchema.entries.drawing,
});
export type LessonRules = v.InferOutput<typeof rulesSchema>;

/** The one list that release 1.0 kept: a file, and the options to read it with. */
const firstFileSchema = v.object({
  bytes: v.instance(Uint8Array),
  options: v.object({
    name: v.string(),
    locale: v.optional(v.string()),
    keepAccents: v.optional(v.boolean()),
    encoding: v.optional(v.string()),
    column: v.optional(v.string()),
  }),
});
export type FirstFile = v.InferOutput<typeof firstFileSchema>;
export const firstFileFormat = firstFormat(firstFileSchema);

/** Checked in place: a schema would copy each of a dictionary's entries, while the page waits. */
const entriesSchema = v.custom<readonly Entry[]>(
  (entries) =>
    Array.isArray(entries) &&
    entries.every((entry) =>
      [entry?.word, entry?.clue ?? "", entry?.group ?? ""].every((text) => typeof text === "string"),
    ),
);

const firstListSchema = v.object({
  id: v.string(),
  /** New with each change, so that a tab can tell that its copy is stale. */
  revision: v.string(),
  name: v.string(),
  locale: v.string(),
  keepAccents: v.boolean(),
  phrases: v.boolean(),
  /** As written and in the order given, with those that cannot be played, so that they can be mended. */
  entries: entriesSchema,
  rules: rulesSchema,
  /** Whether a round shows clues and groups. */
  showsClues: v.boolean(),
  /** What the reader had to say of the file or paste. */
  notices: v.array(v.string()),
  /** Only for the games and links of release 1.0, which name their list by the words that it read from this file. */
  firstFile: v.optional(firstFileSchema),
});

/** Any code is accepted, so that a list still opens when the reader has stopped using one of its notices. */
const noticeSchema = v.object({ code: v.string(), values: v.optional(v.unknown()), sheet: v.optional(v.string()) });
export type StoredNotice = v.InferOutput<typeof noticeSchema>;

const ownListSchema = v.object({ ...firstListSchema.entries, notices: v.array(noticeSchema) });
export type OwnList = v.InferOutput<typeof ownListSchema>;
export const ownListFormat = nextFormat(firstFormat(firstListSchema), ownListSchema, (list) => ({
  ...list,
  notices: list.notices.map((text) => ({ code: "as-written", values: { text } })),
}));

/** All that decides what a list plays. */
export type Words = Pick<OwnList, "name" | "locale" | "keepAccents" | "phrases" | "entries">;

/** What a round is played on: by the teacher, or by a class from its link. */
export interface Lesson {
  readonly words: Words;
  readonly rules: LessonRules;
}

/** Kept beside each list, so that lists can be named without being loaded. */
const summarySchema = v.object({ id: v.string(), revision: v.string(), name: v.string(), size: v.number() });
export type Summary = v.InferOutput<typeof summarySchema>;
export const summaryFormat = firstFormat(summarySchema);

/** A class link that was opened here, so that a pupil can go back to it without the code. */
const visitSchema = v.object({ title: v.string(), packedLesson: v.string() });
export type Visit = v.InferOutput<typeof visitSchema>;
export const visitFormat = firstFormat(visitSchema);

export const roundFormat = firstFormat<Round>(
  v.object({
    seed: v.string(),
    wonBefore: v.optional(v.array(v.string())),
    results: v.array(v.object({ word: v.string(), won: v.boolean() })),
  }),
);
