import { HangmanError } from "../../basics/error.ts";
import { quoted } from "../../basics/text.ts";
import { type Notice, notice } from "../notice.ts";
import { decodeAs, guessLegacy } from "./legacy.ts";

const SAMPLE_BYTES = 4096;

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
  /** A legacy encoding cannot be detected, only assumed. */
  readonly doubt?: Notice;
}

export const PASTE = "copy its words, and paste them into a text file or the browser game";
const SIGNATURES: readonly (readonly [start: string, kind: string, advice?: string])[] = [
  ["\xd0\xcf\x11\xe0", "an old or password-protected Office file", `save it as .xlsx or CSV, or ${PASTE}`],
  ["%PDF-", "a PDF", PASTE],
  ["{\\rtf", "a rich-text document", PASTE],
  ["\x1f\x8b", "a compressed file", "unpack it to text first"],
  ["\x89PNG", "a picture"],
  ["\xff\xd8\xff", "a picture"],
  ["\xff\xfe\0\0", "UTF-32, not UTF-8"],
  ["\0\0\xfe\xff", "UTF-32, not UTF-8"],
];

const BYTE_ORDER_MARKS: readonly (readonly [start: string, encoding: string])[] = [
  ["\xef\xbb\xbf", "utf-8"],
  ["\xff\xfe", "utf-16le"],
  ["\xfe\xff", "utf-16be"],
];

export function decodeText(bytes: Uint8Array, namedEncoding: string | undefined, locale: string): Decoded {
  const head = bytes.subarray(0, SAMPLE_BYTES);
  const start = String.fromCharCode(...head.subarray(0, 8));
  const signature = SIGNATURES.find(([prefix]) => start.startsWith(prefix));
  if (signature) throw notText(signature[1], signature[2]);

  const named = namedEncoding === undefined ? undefined : knownEncoding(namedEncoding);
  const encoding = BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark))?.[1] ?? named ?? unmarkedUtf16(head);
  const text = decodeAs(bytes, encoding ?? "utf-8");
  if (looksBinary(text.slice(0, SAMPLE_BYTES))) throw notText("a binary file");
  if (!isMostlyDamaged(text)) return { text, encoding: encoding ?? "utf-8" };
  if (!encoding) return decodeLegacy(bytes, locale);
  throw new HangmanError("bad-encoding", `the file is not valid ${encoding}; save it as UTF-8, or name its encoding`);
}

function decodeLegacy(bytes: Uint8Array, locale: string): Decoded {
  const { encoding, rival } = guessLegacy(bytes, locale);
  const text = `not Unicode, so read as ${encoding}`;
  const doubt = rival
    ? notice(`${text}, which may be wrong`, "read it another way", { encoding: rival })
    : { text: `${text}; if letters look wrong, name the language or the encoding` };
  return { text: decodeAs(bytes, encoding), encoding, doubt };
}

export function notText(kind: string, advice = "save as CSV or text"): HangmanError {
  return new HangmanError("not-text", `this is ${kind}; ${advice}`);
}

function knownEncoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new HangmanError(
      "bad-encoding",
      `${quoted(label)} is not an encoding such as utf-8, windows-1251 or iso-8859-2`,
    );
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
