// A round is kept under one key, and the game on its board under another, both in the shared shelf.
import { hashText } from "../../../basics/hash.ts";
import type { Round } from "../../../sitting/round.ts";
import type { Device } from "../../storage/device.ts";
import { isUnderWay } from "../../storage/formats.ts";
import { type Lesson, roundFormat } from "./formats.ts";

const ROUND = "round/";
const ROUND_GAME = "round-game/";

/** Names the round of a whole list, or of one of its groups. */
export function ownRoundName(id: string, group = ""): string {
  return `${id}/${group}`;
}

/** The same lesson has the same name, whichever browser packed its link. */
export function classRoundName(lesson: Lesson): string {
  const text = JSON.stringify(lesson);
  return `class/${[1, 2].map((salt) => hashText(text, salt).toString(36)).join("-")}`;
}

export function roundGameKey(name: string): string {
  return ROUND_GAME + name;
}

export function readRound({ shelf }: Device, name: string): Round | undefined {
  return shelf.read(ROUND + name, roundFormat);
}

export function saveRound({ shelf }: Device, name: string, round: Round): void {
  shelf.write(ROUND + name, roundFormat, round);
}

export function beginRound(device: Device, name: string, round: Round): void {
  device.shelf.remove(roundGameKey(name));
  saveRound(device, name, round);
}

/** A game in which nothing has been guessed is dealt again, by the list and the rules as they are now. */
export function redealRounds(device: Device, id: string): void {
  for (const key of device.shelf.keys(roundGameKey(ownRoundName(id)))) {
    const game = device.game(key);
    if (game?.status === "playing" && !isUnderWay(game)) device.shelf.remove(key);
  }
}

/** Removes a list's rounds, and gives the way to put their results back. */
export function forgetRounds(device: Device, id: string): () => void {
  const names = device.shelf.keys(ROUND + ownRoundName(id)).map((key) => key.slice(ROUND.length));
  const rounds = names.map((name) => ({ name, round: readRound(device, name) }));
  for (const name of names) for (const key of [ROUND + name, roundGameKey(name)]) device.shelf.remove(key);
  return () => {
    for (const { name, round } of rounds) if (round) saveRound(device, name, round);
  };
}
