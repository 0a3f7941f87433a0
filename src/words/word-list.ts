import { type ErrorCode, HangmanError } from "../basics/error.ts";
import { hashText } from "../basics/hash.ts";
import { ranges } from "../basics/text.ts";
import type { Spelling, SpellingOptions } from "./letters.ts";
import { WordTable } from "./word-table.ts";

/** A word list's name, and how its file is read. A game record keeps these. */
export interface WordListOptions extends SpellingOptions {
  /** What messages and records call the list. */
  readonly name?: string | undefined;
  /** An encoding's label, such as `koi8-r`. By default it is detected. */
  readonly encoding?: string | undefined;
  /** The column or field that holds the words: its name, its number from 1, or `all`. */
  readonly column?: string | undefined;
}

/** @internal */
export interface WordListParts {
  readonly options: WordListOptions;
  readonly spelling: Spelling;
  readonly alphabet: readonly string[];
  /** Per length, its words in any order, repeats and all. A game needs one length, so they are fetched on demand. */
  readonly wordsByLength: ReadonlyMap<number, () => string[]>;
  readonly accented: ReadonlyMap<string, string>;
}

/** Playable words with their alphabet. Get one from `bundledWordList`, `readWordList` or `createWordList`. */
export class WordList {
  readonly name: string;
  /** The letters that can be guessed, in the locale's order. */
  readonly alphabet: readonly string[];
  /** The lengths that have words, ascending. */
  readonly lengths: readonly number[];
  /** @internal */
  readonly spelling: Spelling;
  /** @internal */
  readonly options: WordListOptions;
  readonly #parts: WordListParts;
  readonly #words = new Map<number, readonly string[]>();
  readonly #tables = new Map<number, WordTable>();
  #fingerprint: string | undefined;

  /** @internal */
  constructor(parts: WordListParts) {
    this.#parts = parts;
    this.name = parts.options.name ?? "words";
    this.options = parts.options;
    this.spelling = parts.spelling;
    this.alphabet = parts.alphabet;
    this.lengths = [...parts.wordsByLength.keys()].sort((a, b) => a - b);
  }

  /** The number of words. */
  get size(): number {
    return this.lengths.reduce((size, length) => size + this.words(length).length, 0);
  }

  /** The words of one length, or all of them, as they are guessed: in lower case, accents folded. */
  words(length?: number): readonly string[] {
    if (length === undefined) return this.lengths.flatMap((each) => this.words(each)).sort();
    const words = this.#words.get(length) ?? sortedDistinct(this.#parts.wordsByLength.get(length)?.() ?? []);
    this.#words.set(length, words);
    return words;
  }

  /** A word as its file spelled it, for showing at the end of a game. */
  withAccents(word: string): string {
    return this.#parts.accented.get(word) ?? word;
  }

  /** Sixteen hex digits that depend on the playable words alone, not on their order or layout. */
  get fingerprint(): string {
    this.#fingerprint ??= [1, 2].map((salt) => this.#sumOfHashes(salt).toString(16).padStart(8, "0")).join("");
    return this.#fingerprint;
  }

  /**
   * The same table each time, so that a solver's cache carries over between games.
   * @internal
   */
  table(length: number): WordTable {
    checkLength(length, this.lengths);
    const table = this.#tables.get(length) ?? new WordTable(length, this.words(length), this.alphabet);
    this.#tables.set(length, table);
    return table;
  }

  #sumOfHashes(salt: number): number {
    let sum = 0;
    for (const length of this.lengths) for (const word of this.words(length)) sum = (sum + hashText(word, salt)) >>> 0;
    return sum;
  }
}

export function checkLength(length: number, lengths: readonly number[], code: ErrorCode = "bad-length"): void {
  if (lengths.includes(length)) return;
  throw new HangmanError(code, `no word has ${length} letters; the lengths are ${ranges(lengths)}`);
}

export function nearestLength(length: number, lengths: readonly number[]): number {
  return lengths.reduce((nearest, each) => (Math.abs(each - length) < Math.abs(nearest - length) ? each : nearest));
}

function sortedDistinct(words: string[]): string[] {
  const isAlready = words.every((word, i) => i === 0 || words[i - 1]! < word);
  return isAlready ? words : words.sort().filter((word, i) => word !== words[i - 1]);
}
