// A round is kept under one key, and the game on its board under another, both in the shared shelf.
import { hashText } from "../../basics/hash.ts";
import type { Round } from "../../sitting/round.ts";
import type { Device } from "../board/game-store.ts";
import { gameFormat, isUnderWay } from "../board/formats.ts";
import { type Lesson, roundFormat, type Visit, visitFormat } from "../lists/formats.ts";

const ROUND = "round/";
const ROUND_GAME = "round-game/";
const VISIT = "round-link/";
const CLASS = "class/";

/** Names the round of a whole list, or of one of its groups. */
export function ownRoundName(id: string, group = ""): string {
  return `${id}/${group}`;
}

function partsOf(name: string): { id: string; group: string | undefined } {
  const [id = "", ...steps] = name.split("/");
  return { id, group: steps.join("/") || undefined };
}

/** How far each round of a list has come. */
export function roundsOfList(device: Device, id: string): { group: string | undefined; played: number }[] {
  return namesFrom(device, ownRoundName(id)).map((name) => ({
    group: partsOf(name).group,
    played: readRound(device, name)?.results.length ?? 0,
  }));
}

/** The round, on one of this device's own lists, that has the game of this seed on its board. */
export function roundWithGame(device: Device, seed: string): { id: string; group: string | undefined } | undefined {
  const hasGame = (name: string) => !name.startsWith(CLASS) && device.game(roundGameKey(name))?.record.seed === seed;
  const name = namesFrom(device, "").find(hasGame);
  return name === undefined ? undefined : partsOf(name);
}

function namesFrom({ shelf }: Device, start: string): string[] {
  return shelf.keys(ROUND + start).map((key) => key.slice(ROUND.length));
}

/** The same lesson has the same name, whichever browser packed its link. */
export function classRoundName(lesson: Lesson): string {
  const text = JSON.stringify(lesson);
  return CLASS + [1, 2].map((salt) => hashText(text, salt).toString(16).padStart(8, "0")).join("");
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

/** Removes every round whose name starts so, and gives the way to put them back as they were. */
export function forgetRounds(device: Device, start: string): () => void {
  const names = namesFrom(device, start);
  const restorers = names.map((name) => restorerOf(device, name));
  for (const name of names) for (const kind of [ROUND, ROUND_GAME, VISIT]) device.shelf.remove(kind + name);
  return () => {
    for (const restore of restorers) restore();
  };
}

/** The way to put a round back as it is now. */
export function restorerOf(device: Device, name: string): () => void {
  const round = readRound(device, name);
  const game = device.game(roundGameKey(name));
  const visit = device.shelf.read(VISIT + name, visitFormat);
  return () => {
    if (visit) saveVisit(device, name, visit);
    if (game) device.shelf.write(roundGameKey(name), gameFormat, game);
    else device.shelf.remove(roundGameKey(name));
    if (round) saveRound(device, name, round);
  };
}

export function saveVisit({ shelf }: Device, name: string, visit: Visit): void {
  shelf.write(VISIT + name, visitFormat, visit);
}

export function visits({ shelf }: Device): (Visit & { name: string })[] {
  return shelf.keys(VISIT).flatMap((key) => {
    const visit = shelf.read(key, visitFormat);
    return visit ? { ...visit, name: key.slice(VISIT.length) } : [];
  });
}
