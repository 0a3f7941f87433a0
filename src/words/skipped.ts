import { counted, grouped } from "../basics/text.ts";
import { MAX_WORD_LENGTH } from "./letters.ts";

/** Why an entry of a word file is not played. */
export type SkipReason = "title" | "phrase" | "digit" | "hyphen" | "apostrophe" | "symbol" | "too-long";

/** The entries that were skipped for one reason. */
export interface Skipped {
  readonly reason: SkipReason;
  readonly count: number;
  /** The first few, as the file has them. In JSON, `line` is the number of the item. */
  readonly examples: readonly { readonly line: number; readonly text: string }[];
}

export function whyNoWord(entry: string): SkipReason {
  if (/\s/.test(entry)) return "phrase";
  if (/\p{Nd}/u.test(entry)) return "digit";
  if (/\p{Pd}/u.test(entry)) return "hyphen";
  return /['’‘`´\u02bc]/.test(entry) ? "apostrophe" : "symbol";
}

export function describeReason({ reason, count }: Skipped): string {
  if (reason === "title") return counted(count, "title or total", "titles or totals");
  if (reason === "phrase") return counted(count, "phrase");
  if (reason === "too-long") return `${grouped(count)} over ${MAX_WORD_LENGTH} letters`;
  return `${grouped(count)} with ${reason}s`;
}

export function describeSkipped(skipped: readonly Skipped[]): string {
  return `skipped ${skipped.map(describeReason).join(", ")}`;
}
