// The encodings from before Unicode. Nothing in a file names them, so its language has to.

import { forLocale } from "../../words/locale.ts";
import { readingRefusal } from "../refusals.ts";

export const WESTERN = "windows-1252";
const SAMPLE_BYTES = 65_536;
/** What Windows-1252 has at 0x80 to 0x9f. Node 20's decoder gives control characters there. */
const WINDOWS_1252_EXTRAS = "€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";

/** The commonest first. */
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

export function decodeAs(bytes: Uint8Array, encoding: string): string {
  const text = new TextDecoder(encoding).decode(bytes);
  if (encoding !== WESTERN) return text;
  return text.replace(/[\x80-\x9f]/g, (control) => WINDOWS_1252_EXTRAS[control.charCodeAt(0) - 0x80]!);
}

/** The language's encoding that gives the likeliest text, and the next if it gives another. */
export function guessLegacy(bytes: Uint8Array, locale: string): { encoding: string; rival?: string | undefined } {
  const head = bytes.subarray(0, SAMPLE_BYTES);
  const [, ...encodings] = forLocale(locale, (tag) => ENCODINGS.find(([tags]) => tags.split(" ").includes(tag))) ?? [];
  if (encodings.length === 0) return { encoding: WESTERN, rival: westernRival(decodeAs(head, WESTERN)) };
  const [best, ...others] = encodings
    .map((encoding) => ({ encoding, text: decodeAs(head, encoding) }))
    .sort((a, b) => likelihood(b.text) - likelihood(a.text));
  return { encoding: best!.encoding, rival: others.find(({ text }) => text !== best!.text)?.encoding };
}

/** A wrong encoding gives signs and capitals inside words. Cyrillic ones give letters, but not the common ones. */
function likelihood(text: string): number {
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  return count(/[оеаинт]/giu) - count(/[^\p{L}\p{ASCII}]|\p{Ll}\p{Lu}|[\uff61-\uff9f]/gu);
}

/** Western words are mostly ASCII. Cyrillic or Greek read as Windows-1252 would be plausible nonsense. */
function westernRival(text: string): string | undefined {
  const runs = text.match(/[a-zA-Z\xa1-\xff]{3,}/g) ?? [];
  // Central European letters come out as signs such as ³ inside a word.
  const central = runs.filter((run) => /.[\xa1-\xac\xae-\xb3\xb5\xb6\xb8-\xbf]./.test(run));
  const foreign = new Set([...central, ...runs.filter((run) => !/[a-zA-Z]/.test(run))]);
  if (foreign.size <= new Set(runs).size / 4) return central.length > runs.length / 100 ? "windows-1250" : undefined;
  throw readingRefusal("unknown-encoding");
}
