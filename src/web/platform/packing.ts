// How text travels in a link: deflated, then in base64url.
import { HangmanError, refusalsOf } from "../../basics/error.ts";

/** Deflate shrinks text at most a thousandfold, so a piece of this size cannot overshoot a bound by much. */
const PIECE_BYTES = 1024;

export const PACKING_REFUSALS = {
  "link-too-large": () => new HangmanError("too-large", "it holds more than a link may"),
  "link-damaged": () => new HangmanError("bad-record", "it was cut short or changed on its way"),
  "link-too-new": () => new HangmanError("newer-record", "it was made by a newer version"),
  "link-has-no-list": () => new HangmanError("bad-record", "it holds no word list"),
};
export const packingRefusal = refusalsOf(PACKING_REFUSALS);

export async function pack(text: string): Promise<string> {
  const packed = new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("deflate")));
  const binary = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return btoa(binary.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @throws {HangmanError} if the payload is damaged, or as soon as it unpacks to more than `mostBytes`. */
export async function unpack(payload: string, mostBytes: number): Promise<string> {
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > mostBytes) output.error();
      else output.enqueue(chunk);
    },
  });
  try {
    return await new Response(
      pieces(payload).pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded),
    ).text();
  } catch {
    throw packingRefusal(size > mostBytes ? "link-too-large" : "link-damaged");
  }
}

/**
 * Unpacks `VERSION/PAYLOAD`. What follows the payload was added on the way, such as the full stop of a sentence.
 * @throws {HangmanError} as `unpack` does, or if the version is later than `newest`.
 */
export async function unpackVersioned(packed: string, newest: number, mostBytes: number): Promise<string> {
  const [, version, payload = ""] = /^(\d+)\/([\w-]*)/.exec(packed) ?? [];
  if (Number(version) > newest) throw packingRefusal("link-too-new");
  return unpack(payload, mostBytes);
}

function pieces(payload: string): ReadableStream<BufferSource> {
  const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
  let start = 0;
  return new ReadableStream({
    pull(output) {
      const piece = binary.slice(start, start + PIECE_BYTES);
      start += PIECE_BYTES;
      if (piece) output.enqueue(Uint8Array.from(piece, (character) => character.charCodeAt(0)));
      else output.close();
    },
  });
}
