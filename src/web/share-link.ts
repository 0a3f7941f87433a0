// A share link is `#/game/` and a game record, deflated and in base64url. Links must open in every later release.

import { HangmanError } from "../basics/error.ts";
import { type GameRecord, parseRecord } from "../game/record.ts";

/** Far above any real game, and low enough that unpacking cannot exhaust memory. */
const LONGEST_PAYLOAD = 10_000;

export async function packRecord(record: GameRecord): Promise<string> {
  const packed = await through(JSON.stringify(record), new CompressionStream("deflate")).arrayBuffer();
  return btoa(String.fromCharCode(...new Uint8Array(packed)))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

export async function unpackRecord(payload: string): Promise<GameRecord> {
  let text: string;
  try {
    const binary = atob(payload.slice(0, LONGEST_PAYLOAD).replaceAll("-", "+").replaceAll("_", "/"));
    const packed = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    text = await through(packed, new DecompressionStream("deflate")).text();
  } catch {
    throw new HangmanError("bad-record", "it was cut short or changed on its way");
  }
  return parseRecord(text);
}

function through(data: string | Uint8Array<ArrayBuffer>, stream: CompressionStream | DecompressionStream): Response {
  return new Response(new Blob([data]).stream().pipeThrough(stream));
}
