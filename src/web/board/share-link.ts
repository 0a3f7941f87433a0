// A finished game's link is `#/game/` and its packed record. review/ opens it.
import * as v from "valibot";
import { hashText } from "../../basics/hash.ts";
import type { GameRecord } from "../../game/record.ts";
import { pack } from "../platform/packing.ts";
import type { VersionedStorage } from "../platform/storage.ts";
import { firstFormat } from "../platform/versions.ts";

const OWN_GAMES_KEY = "reviewed";
const MOST_OWN_GAMES = 200;
const ownGamesFormat = firstFormat(v.array(v.number()));

export async function openOwnReview(record: GameRecord, storage: VersionedStorage): Promise<void> {
  location.hash = await ownReviewAddress(record, storage);
}

/** A friend is sent the very same address, so the device has to remember which games were played on it. */
export async function ownReviewAddress(record: GameRecord, storage: VersionedStorage): Promise<string> {
  if (!isOwnGame(record, storage)) {
    storage.write(OWN_GAMES_KEY, ownGamesFormat, [...ownGames(storage), hashOf(record)].slice(-MOST_OWN_GAMES));
  }
  return `#/game/${await pack(JSON.stringify(record))}`;
}

export function isOwnGame(record: GameRecord, storage: VersionedStorage): boolean {
  return ownGames(storage).includes(hashOf(record));
}

function ownGames(storage: VersionedStorage): number[] {
  return storage.read(OWN_GAMES_KEY, ownGamesFormat) ?? [];
}

/** The seed alone would not do, because a friend who tries the same game has it too. */
function hashOf({ seed, moves }: GameRecord): number {
  return hashText(`${seed}/${moves.map((move) => move.letter).join("")}`, 0);
}
