import { HangmanError } from "../basics/error.ts";
import { quoted } from "../basics/text.ts";

export const MAX_WORD_LENGTH = 32;
export const MAX_ALPHABET_SIZE = 128;
export const ENGLISH_ALPHABET: readonly string[] = [..."abcdefghijklmnopqrstuvwxyz"];

/** How text becomes letters. */
export interface SpellingOptions {
  /** A language tag such as `es`. It decides lower case and which marks make a separate letter. Default `en`. */
  readonly locale?: string | undefined;
  /** Keeps `é` apart from `e`. By default accents fold. */
  readonly keepAccents?: boolean | undefined;
  /**
   * With `false`, text is read as release 1.0 read it, which its records need.
   * @internal
   */
  readonly scriptRules?: boolean | undefined;
}

const isAscii = (text: string): boolean => /^[ -~]*$/.test(text);

/** Cuts a word or a pattern into its places. A letter keeps its combining marks. */
export function splitLetters(text: string): string[] {
  return isAscii(text) ? text.split("") : (text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? []);
}

export function isWord(text: string): boolean {
  // U+02BC is a letter to Unicode and an apostrophe to everyone else.
  return /^[a-zA-Z]+$/.test(text) || (/^\p{L}[\p{L}\p{M}]*$/u.test(text) && !text.includes("\u02bc"));
}

/** The one rule by which words, guesses and patterns are read. */
export class Spelling {
  readonly locale: string;
  readonly keepAccents: boolean;
  readonly scriptRules: boolean;
  readonly #folded = new Map<string, string>();
  #baseCollator: Intl.Collator | undefined;

  constructor({ locale = "en", keepAccents = false, scriptRules = true }: SpellingOptions = {}) {
    this.locale = locale === "en" ? locale : knownLocale(locale);
    this.keepAccents = keepAccents;
    this.scriptRules = scriptRules;
  }

  /** Lower case in NFC, without invisible characters and typographic ligatures. */
  lowerCase(text: string): string {
    if (this.locale === "en" && isAscii(text)) return text.toLowerCase();
    return text
      .replace(/\p{Cf}/gu, "")
      .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC"))
      .normalize("NFC")
      .toLocaleLowerCase(this.locale)
      .normalize("NFC");
  }

  /** The letter that is guessed to find this lower-case one. */
  fold(letter: string): string {
    // A capital sigma can only be typed as σ, so the final form is no accent to keep.
    if (letter === "ς") return "σ";
    if (this.keepAccents || isAscii(letter)) return letter;
    let folded = this.#folded.get(letter);
    if (folded === undefined) {
      folded = this.#plainestEqual(letter);
      this.#folded.set(letter, folded);
    }
    return folded;
  }

  /** Typed text as the game's letters. What is no letter passes through. */
  read(text: string): string[] {
    return splitLetters(this.lowerCase(text)).map((letter) => this.fold(letter));
  }

  /** A mostly Latin list gets all of a–z, so that a small list does not give its letters away. */
  alphabet(letters: ReadonlySet<string>, isLatin: boolean): string[] {
    const alphabet = [...new Set([...(isLatin ? ENGLISH_ALPHABET : []), ...letters])].sort();
    if (this.locale === "en" && isAscii(alphabet.join(""))) return alphabet;
    return alphabet.sort(new Intl.Collator([this.locale, "en"]).compare);
  }

  #plainestEqual(letter: string): string {
    // The second locale keeps the machine's own setting from ever being the fallback.
    this.#baseCollator ??= new Intl.Collator([this.locale, "en"], { sensitivity: "base" });
    const { compare } = this.#baseCollator;
    const decomposed = letter.normalize("NFD");
    const base = decomposed.replace(/\p{M}/gu, "");
    const marks = decomposed.match(/\p{M}/gu) ?? [];
    // Vietnamese ấ is â with a tone, so one mark may stay. The strokes of ø and ł do not decompose.
    const candidates = [
      ...ENGLISH_ALPHABET.filter((plain) => compare(plain, base) === 0),
      base,
      ...marks.map((mark) => base + mark),
    ];
    return candidates.find((candidate) => compare(candidate, letter) === 0)?.normalize("NFC") ?? letter;
  }
}

function knownLocale(tag: string): string {
  try {
    const locale = new Intl.Locale(tag.replaceAll("_", "-"));
    if (new Intl.DisplayNames("en", { type: "language", fallback: "none" }).of(locale.language)) {
      return locale.baseName;
    }
  } catch {
    // A malformed tag gets the same message as an unknown language.
  }
  throw new HangmanError("bad-locale", `${quoted(tag)} is not a language tag such as en, es or pt-BR`);
}
