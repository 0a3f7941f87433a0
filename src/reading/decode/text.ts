import { type Notice, notice } from "../notice.ts";
import { readingRefusal } from "../refusals.ts";
import { decodeAs, guessLegacy } from "./legacy.ts";

const SAMPLE_BYTES = 4096;

export interface Page {
  readonly text: string;
  readonly isSheet?: boolean;
  /** The sheet's name, if there are several. */
  readonly sheet?: string | undefined;
}

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
  /** A legacy encoding cannot be detected, only assumed. */
  readonly doubt?: Notice;
}

const SIGNATURES = [
  ["\xd0\xcf\x11\xe0", "office-file"],
  ["%PDF-", "pdf"],
  ["{\\rtf", "rich-text"],
  ["\x1f\x8b", "compressed"],
  ["\x89PNG", "picture"],
  ["\xff\xd8\xff", "picture"],
  ["\xff\xfe\0\0", "utf-32"],
  ["\0\0\xfe\xff", "utf-32"],
] as const;

const BYTE_ORDER_MARKS: readonly (readonly [start: string, encoding: string])[] = [
  ["\xef\xbb\xbf", "utf-8"],
  ["\xff\xfe", "utf-16le"],
  ["\xfe\xff", "utf-16be"],
];

export function decodeText(bytes: Uint8Array, namedEncoding: string | undefined, locale: string): Decoded {
  const head = bytes.subarray(0, SAMPLE_BYTES);
  const start = String.fromCharCode(...head.subarray(0, 8));
  const signature = SIGNATURES.find(([prefix]) => start.startsWith(prefix));
  if (signature) throw readingRefusal(signature[1]);

  const named = namedEncoding === undefined ? undefined : knownEncoding(namedEncoding);
  const encoding = BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark))?.[1] ?? named ?? unmarkedUtf16(head);
  const text = decodeAs(bytes, encoding ?? "utf-8");
  if (looksBinary(text.slice(0, SAMPLE_BYTES))) throw readingRefusal("binary");
  if (!isMostlyDamaged(text)) return { text, encoding: encoding ?? "utf-8" };
  if (!encoding) return decodeLegacy(bytes, locale);
  throw readingRefusal("wrong-encoding", { encoding });
}

function decodeLegacy(bytes: Uint8Array, locale: string): Decoded {
  const { encoding, rival } = guessLegacy(bytes, locale);
  const doubt: Notice = rival
    ? notice({ code: "doubtful-encoding", values: { encoding } }, "other-encoding", { encoding: rival })
    : { code: "assumed-encoding", values: { encoding } };
  return { text: decodeAs(bytes, encoding), encoding, doubt };
}

function knownEncoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw readingRefusal("no-such-encoding", { encoding: label });
  }
}

/** One bad byte does not make a file another encoding: it costs the entry that holds it. */
function isMostlyDamaged(text: string): boolean {
  if (!text.includes("\ufffd")) return false;
  let balance = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code > 0x7f) balance += code === 0xfffd ? 1 : -1;
  }
  return balance > 0;
}

/** In UTF-16 every second byte names the script's page, a small number for any alphabet. */
function unmarkedUtf16(head: Uint8Array): string | undefined {
  const KANA_PAGE = 0x30;
  const pagesAt = (parity: number) => [...head.filter((_, i) => i % 2 === parity)];
  const zeros = (pages: number[]) => pages.filter((page) => page === 0).length;
  const plausible = (pages: number[]) =>
    pages.filter((page) => page <= 0x20 || page === KANA_PAGE).length >= 0.8 * pages.length &&
    // Eight-bit text with one letter a line also has small bytes, but they are all white space.
    pages.filter(isControl).length > pages.length / 50;

  if (!head.some(isControl)) return undefined;
  const [big, little] = [pagesAt(0), pagesAt(1)];
  if (plausible(little) && (!plausible(big) || zeros(little) >= zeros(big))) return "utf-16le";
  return plausible(big) ? "utf-16be" : undefined;
}

function isControl(code: number): boolean {
  return code < 0x09 || (code > 0x0d && code < 0x20);
}

function looksBinary(text: string): boolean {
  const ESCAPE = 0x1b;
  let controls = 0;
  for (let i = 0; i < text.length; i++) if (isControl(text.charCodeAt(i)) && text.charCodeAt(i) !== ESCAPE) controls++;
  return controls > 3 && controls > text.length / 20;
}
