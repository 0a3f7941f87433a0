// Step 1: bytes to text. The encoding of a file that is not UTF-8, and does not name one, is found in guess.ts.
import type { WordListOptions } from "../../words/word-list.ts";
import { checkedPlan } from "../plan.ts";
import { readingRefusal } from "../refusals.ts";
import { checkFileSize } from "../size.ts";

const SAMPLE_BYTES = 4096;

/** A text file, or one sheet of a workbook as tab-separated text. */
export interface Page {
  readonly text: string;
  readonly sheet?: string | undefined;
  readonly isHidden?: boolean;
}

export interface Decoded {
  readonly pages: readonly Page[];
  readonly encoding: string;
  /** An encoding from before Unicode can only be guessed. */
  readonly isGuess?: boolean;
}

const SIGNATURES = [
  ["\xd0\xcf\x11\xe0", "office-file"],
  ["PK\x03\x04", "needs-async"],
  ["%PDF-", "pdf"],
  ["{\\rtf", "rich-text"],
  ["\x1f\x8b", "compressed"],
  ["\x89PNG", "picture"],
  ["\xff\xd8\xff", "picture"],
  ["\xff\xfe\0\0", "utf-32"],
  ["\0\0\xfe\xff", "utf-32"],
] as const;

const BYTE_ORDER_MARKS = Object.entries({ "\xef\xbb\xbf": "utf-8", "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be" });

export function startsWith(bytes: Uint8Array, start: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, start.length)) === start;
}

/** Undefined if the file is not UTF-8, and neither a byte-order mark nor the options say what it is. */
export function decodeText(bytes: Uint8Array, options: WordListOptions): Decoded | undefined {
  checkFileSize(bytes.length);
  const signature = SIGNATURES.find(([start]) => startsWith(bytes, start));
  if (signature) throw readingRefusal(signature[1]);
  const mark = BYTE_ORDER_MARKS.find(([start]) => startsWith(bytes, start));
  const label = mark?.[1] ?? options.encoding ?? (options.plan && checkedPlan(options.plan).encoding);
  const decoder = decoderFor(label ?? "utf-8");
  const { encoding } = decoder;
  // Unless it streams, Node 20 takes Windows-1252 for Latin-1, and loses œ.
  const text = decoder.decode(bytes, { stream: encoding === "windows-1252" });
  // UTF-16 without a mark is often valid UTF-8, but full of control characters. A terminal's colours do not count.
  const head = text.slice(0, SAMPLE_BYTES).replaceAll("\x1b", "");
  const isBinary = (head.match(/[^\P{Cc}\s\x7f-\x9f]/gu)?.length ?? 0) > Math.max(1, head.length / 20);
  // One bad byte does not make a file another encoding: it costs the entry that holds it.
  const beyondAscii = text.includes("\ufffd") ? text.replace(/[^\x80-\uffff]+/g, "") : "";
  if (isBinary || beyondAscii.replaceAll("\ufffd", "").length < beyondAscii.length / 2) {
    if (label === undefined) return undefined;
    throw isBinary ? readingRefusal("binary") : readingRefusal("wrong-encoding", { encoding });
  }
  if (text.trim() === "") throw readingRefusal("empty-file");
  return { pages: [{ text }], encoding };
}

function decoderFor(label: string) {
  try {
    return new TextDecoder(label);
  } catch {
    throw readingRefusal("no-such-encoding", { encoding: label });
  }
}
