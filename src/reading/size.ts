import { HangmanError } from "../basics/error.ts";

export const MAX_FILE_BYTES = 64 * 2 ** 20;

export function checkFileSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new HangmanError("too-large", "the file is larger than 64 MiB; use a shorter list");
}

/** A regular expression runs out of stack on a "word" of millions of letters, wherever it meets one. */
export function refusingEndlessText<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof RangeError && /stack/i.test(error.message))) throw error;
    throw new HangmanError(
      "too-large",
      "the file has millions of characters without a break; put one word on each line",
    );
  }
}
