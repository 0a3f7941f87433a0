/** Why an input was refused. A program can rely on the code; the message may be reworded. */
export type ErrorCode =
  | "empty-file"
  | "too-large"
  | "not-text"
  | "markup"
  | "bad-encoding"
  | "bad-json"
  | "bad-csv"
  | "unclear-column"
  | "no-words"
  | "too-many-letters"
  | "bad-locale"
  | "bad-length"
  | "bad-misses"
  | "bad-letter"
  | "repeated-letter"
  | "bad-pattern"
  | "no-word-fits"
  | "game-over"
  | "bad-answer"
  | "unknown-host"
  | "bad-record"
  | "newer-record"
  | "other-word-list"
  | "bad-date"
  | "end-of-input"
  | "endless-input"
  | "bad-argument"
  | "bad-word"
  | "bad-layout"
  | "bad-workbook"
  | "unknown-group"
  | "unknown-guesser";

/** The one error that bad input causes. Its message names the cause and is safe to print. */
export class HangmanError extends Error {
  override readonly name = "HangmanError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
