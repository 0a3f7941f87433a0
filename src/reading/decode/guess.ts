// The encoding of a file that is not UTF-8. The library is large, so this file is loaded only when one is met.
import { detect } from "jschardet";
import { forLocale } from "../../words/locale.ts";
import { Spelling, type SpellingOptions } from "../../words/spelling.ts";
import { readingRefusal } from "../refusals.ts";
import { type Decoded, decodeText } from "./text.ts";

/** A few words are too little to tell one encoding from another, so the list's language narrows the choice. */
const ENCODINGS: readonly (readonly [languages: string, ...encodings: string[]])[] = [
  ["pl cs sk hu sl hr bs ro sr-Latn", "windows-1250", "iso-8859-2"],
  ["ru uk be bg mk sr", "windows-1251", "koi8-u", "ibm866"],
  ["el", "windows-1253", "iso-8859-7"],
  ["tr az", "windows-1254"],
  ["he yi", "windows-1255"],
  ["ar fa ur", "windows-1256", "iso-8859-6"],
  ["lt lv et", "windows-1257"],
  ["vi", "windows-1258"],
  ["th", "windows-874"],
  ["ja", "shift_jis", "euc-jp"],
  ["ko", "euc-kr"],
];

export function decodeByGuess(bytes: Uint8Array, options: SpellingOptions): Decoded {
  const row = forLocale(new Spelling(options).locale, (tag) =>
    ENCODINGS.find(([tags]) => tags.split(" ").includes(tag)),
  );
  const detectEncodings = [...(row?.slice(1) ?? ["windows-1252"]), "utf-16le", "utf-16be"];
  const { encoding } = detect(bytes, { detectEncodings });
  if (!encoding) throw readingRefusal("binary");
  const decoded = decodeText(bytes, { encoding: encoding.replace("utf-16-", "utf-16") })!;
  return { ...decoded, isGuess: !decoded.encoding.startsWith("utf") };
}
