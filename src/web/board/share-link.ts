// A share link is `#/game/` and a packed game record. Links must open in every later release.

import * as v from "valibot";
import { hashText } from "../../basics/hash.ts";
import { parseRecord } from "../../game/parse-record.ts";
import type { GameRecord } from "../../game/record.ts";
import { pack, unpack } from "../platform/packing.ts";
import type { VersionedStorage } from "../platform/storage.ts";
import { firstFormat } from "../platform/versions.ts";

/** Room for a record's 300 entries with a page of clue each, and too little to exhaust a phone's memory. */
const MOST_RECORD_BYTES = 2 ** 20;

const OWN_GAMES_KEY = "reviewed";
const MOST_OWN_GAMES = 200;
const ownGamesFormat = firstFormat(v.array(v.number()));

/** The address is also the link to share, so it is the device that remembers whose game it was. */
export async function openOwnReview(record: GameRecord, storage: VersionedStorage): Promise<void> {
  if (!isOwnGame(record, storage))
    storage.write(OWN_GAMES_KEY, ownGamesFormat, [...ownGames(storage), markOf(record)].slice(-MOST_OWN_GAMES));
  location.hash = `#/game/${await pack(JSON.stringify(record))}`;
}

export function isOwnGame(record: GameRecord, storage: VersionedStorage): boolean {
  return ownGames(storage).includes(markOf(record));
}

export async function unpackRecord(payload: string): Promise<GameRecord> {
  return parseRecord(await unpack(payload, MOST_RECORD_BYTES));
}

function ownGames(storage: VersionedStorage): number[] {
  return storage.read(OWN_GAMES_KEY, ownGamesFormat) ?? [];
}

/** The seed alone would not do: a friend who tries the same game has it too. */
function markOf({ seed, moves }: GameRecord): number {
  return hashText(`${seed}/${moves.map((move) => move.letter).join("")}`, 0);
}
