import { HangmanError } from "../basics/error.ts";

export const MAX_FILE_BYTES = 64 * 2 ** 20;

export function checkFileSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new HangmanError("too-large", "the file is larger than 64 MiB; use a shorter list");
}
