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

const EXAMPLES_PER_REASON = 3;

export class SkipTally {
  readonly #byReason = new Map<SkipReason, { count: number; examples: Skipped["examples"][number][] }>();

  /** The commonest reason first. */
  get all(): Skipped[] {
    return [...this.#byReason].map(([reason, tally]) => ({ reason, ...tally })).sort((a, b) => b.count - a.count);
  }

  add(reason: SkipReason, text: string, line: number): void {
    const tally = this.#byReason.get(reason) ?? { count: 0, examples: [] };
    this.#byReason.set(reason, tally);
    if (tally.count++ < EXAMPLES_PER_REASON) tally.examples.push({ line, text });
  }
}

/** Whether such entries may be played once phrases are. */
export function isForPhrases({ reason }: Skipped): boolean {
  return reason !== "title" && reason !== "too-long";
}

export function whyNoWord(entry: string): SkipReason {
  if (/\s/.test(entry)) return "phrase";
  if (/\p{Nd}/u.test(entry)) return "digit";
  if (/\p{Pd}/u.test(entry)) return "hyphen";
  return /['’‘`´\u02bc]/.test(entry) ? "apostrophe" : "symbol";
}

export function describeReason({ reason, count }: Skipped): string {
  if (reason === "title") return counted(count, "title or note", "titles or notes");
  if (reason === "phrase") return counted(count, "phrase");
  if (reason === "too-long") return `${grouped(count)} over ${MAX_WORD_LENGTH} letters`;
  return `${grouped(count)} with ${reason}s`;
}

export function describeSkipped(skipped: readonly Skipped[]): string {
  return `skipped ${skipped.map(describeReason).join(", ")}`;
}
