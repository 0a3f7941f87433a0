import { readingRefusal } from "./refusals.ts";

export const MAX_FILE_BYTES = 64 * 2 ** 20;

export function checkFileSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw readingRefusal("file-too-large");
}

/** A regular expression runs out of stack on a "word" of millions of letters, wherever it meets one. */
export function refusingEndlessText<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof RangeError && /stack/i.test(error.message))) throw error;
    throw readingRefusal("endless-text");
  }
}
