import { HangmanError } from "../basics/error.ts";
import { quoted } from "../basics/text.ts";

export const MAX_FILE_BYTES = 64 * 2 ** 20;
const SAMPLE_BYTES = 4096;

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
  /** A legacy encoding cannot be detected, only assumed. */
  readonly guessed: boolean;
}

const SIGNATURES: readonly (readonly [start: string, kind: string])[] = [
  ["PK\x03\x04", "a spreadsheet, a document or a zip archive"],
  ["\xd0\xcf\x11\xe0", "a spreadsheet or a document"],
  ["%PDF-", "a PDF"],
  ["{\\rtf", "a rich-text document"],
  ["\x1f\x8b", "a compressed file"],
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

/** What Windows-1252 has at 0x80 to 0x9f. Node 20's decoder gives control characters there. */
const WINDOWS_1252_EXTRAS = "€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";

export function checkFileSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new HangmanError("too-large", "the file is larger than 64 MiB; use a shorter list");
}

export function decode(bytes: Uint8Array, namedEncoding?: string): Decoded {
  checkFileSize(bytes.length);
  const head = bytes.subarray(0, SAMPLE_BYTES);
  const start = String.fromCharCode(...head.subarray(0, 8));
  const signature = SIGNATURES.find(([prefix]) => start.startsWith(prefix));
  if (signature) throw notText(signature[1]);

  const named = namedEncoding === undefined ? undefined : knownEncoding(namedEncoding);
  const encoding = BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark))?.[1] ?? named ?? unmarkedUtf16(head);
  const decoded = encoding ? { text: decodeAs(bytes, encoding), encoding, guessed: false } : decodeEightBit(bytes);

  if (looksBinary(decoded.text.slice(0, SAMPLE_BYTES))) throw notText("a binary file");
  if (decoded.guessed) checkWestern(head);
  if (encoding && isMostlyDamaged(decoded.text)) {
    throw new HangmanError("bad-encoding", `the file is not valid ${encoding}; save it as UTF-8, or name its encoding`);
  }
  return decoded;
}

function notText(kind: string): HangmanError {
  return new HangmanError("not-text", `this is ${kind}; save as CSV or text`);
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

function decodeAs(bytes: Uint8Array, encoding: string): string {
  const text = new TextDecoder(encoding).decode(bytes);
  if (encoding !== "windows-1252") return text;
  return text.replace(/[\x80-\x9f]/g, (control) => WINDOWS_1252_EXTRAS[control.charCodeAt(0) - 0x80]!);
}

function decodeEightBit(bytes: Uint8Array): Decoded {
  const text = decodeAs(bytes, "utf-8");
  if (!isMostlyDamaged(text)) return { text, encoding: "utf-8", guessed: false };
  return { text: decodeAs(bytes, "windows-1252"), encoding: "windows-1252", guessed: true };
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

/** Western words are mostly ASCII. Cyrillic or Greek read as Windows-1252 would be plausible nonsense. */
function checkWestern(head: Uint8Array): void {
  const runs = String.fromCharCode(...head).match(/[a-zA-Z\xa1-\xff]{3,}/g) ?? [];
  // Central European letters come out as signs such as ³ inside a word.
  const foreignRuns = runs.filter(
    (run) => !/[a-zA-Z]/.test(run) || /.[\xa1-\xac\xae-\xb3\xb5\xb6\xb8-\xbf]./.test(run),
  );
  if (foreignRuns.length <= runs.length / 4) return;
  throw new HangmanError(
    "bad-encoding",
    "the file is neither Unicode nor Western text; save it as UTF-8, or name its encoding (Russian is often windows-1251, Polish windows-1250)",
  );
}
