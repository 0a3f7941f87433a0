// What the site keeps on the device. Version 1 of each must open in every later release.
import * as v from "valibot";
import { MAX_MISSES } from "../../game/game.ts";
import { type GameRecord, recordSchema } from "../../game/record.ts";
import { DIFFICULTIES } from "../../players/difficulty.ts";
import { HOST_NAMES } from "../../players/hosts.ts";
import { MAX_WORD_LENGTH } from "../../words/letters.ts";

const STORAGE_VERSION = 1;

const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));

export const settingsSchema = v.object({
  length: upTo(MAX_WORD_LENGTH),
  difficulty: v.union([v.picklist(DIFFICULTIES), upTo(MAX_MISSES)]),
  host: v.picklist(HOST_NAMES),
  list: v.picklist(["common", "large", "own"]),
  drawing: v.picklist(["gallows", "snowman"]),
  theme: v.picklist(["auto", "light", "dark"]),
  xray: v.boolean(),
});
export type Settings = v.InferOutput<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  length: 6,
  difficulty: "easy",
  host: "greedy",
  list: "common",
  drawing: "gallows",
  theme: "auto",
  xray: false,
};

export const savedGameSchema = v.object({
  record: recordSchema,
  status: v.picklist(["playing", "won", "lost"]),
  /** A hint, an undo or the x-ray was used. */
  helped: v.boolean(),
});
export type SavedGame = v.InferOutput<typeof savedGameSchema>;

export function isSameGame(a: GameRecord, b: GameRecord | undefined): boolean {
  return a.seed === b?.seed && a.gaveUp === b.gaveUp && JSON.stringify(a.moves) === JSON.stringify(b.moves);
}

export const resultSchema = v.object({ host: v.string(), won: v.boolean(), helped: v.boolean() });
export type Result = v.InferOutput<typeof resultSchema>;

/** The file itself is kept, so that it can be read again with other options. */
export const ownListSchema = v.object({
  bytes: v.instance(Uint8Array),
  options: v.object({
    name: v.string(),
    locale: v.optional(v.string()),
    keepAccents: v.optional(v.boolean()),
    encoding: v.optional(v.string()),
    column: v.optional(v.string()),
  }),
});
export type OwnList = v.InferOutput<typeof ownListSchema>;

export function wrapped(data: unknown): { version: number; data: unknown } {
  return { version: STORAGE_VERSION, data };
}

/** Undefined if the value is damaged or of a newer version. */
export function unwrapped<Data>(stored: unknown, schema: v.GenericSchema<unknown, Data>): Data | undefined {
  const { success, output } = v.safeParse(v.object({ version: v.literal(STORAGE_VERSION), data: schema }), stored);
  return success ? output.data : undefined;
}
