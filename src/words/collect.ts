import { HangmanError } from "../basics/error.ts";
import { isWord, MAX_ALPHABET_SIZE, MAX_WORD_LENGTH, Spelling, splitLetters } from "./letters.ts";
import { describeSkipped, type Skipped, type SkipReason, whyNoWord } from "./skipped.ts";
import { WordList, type WordListOptions } from "./word-list.ts";

const EXAMPLES_PER_REASON = 3;

/** Makes a word list of words that a program already has. Entries that cannot be played are left out. */
export function createWordList(words: Iterable<string>, options: WordListOptions = {}): WordList {
  const collector = new Collector(options);
  let line = 0;
  for (const word of words) collector.add(word, ++line);
  return collector.finish();
}

/** Sorts entries into playable words and skipped ones. */
export class Collector {
  readonly #options: WordListOptions;
  readonly #spelling: Spelling;
  readonly #wordsByLength: string[][] = Array.from({ length: MAX_WORD_LENGTH + 1 }, () => []);
  readonly #accented = new Map<string, string>();
  readonly #letters = new Set<string>();
  readonly #skipped = new Map<SkipReason, { count: number; examples: Skipped["examples"][number][] }>();
  #latinWords = 0;
  #otherWords = 0;

  constructor(options: WordListOptions) {
    this.#options = options;
    this.#spelling = new Spelling(options);
  }

  get skipped(): Skipped[] {
    return [...this.#skipped].map(([reason, tally]) => ({ reason, ...tally })).sort((a, b) => b.count - a.count);
  }

  add(entry: string, line: number): void {
    // Most entries are already what every locale would make of them.
    if (entry.length <= MAX_WORD_LENGTH && /^[a-z]+$/.test(entry)) {
      this.#wordsByLength[entry.length]!.push(entry);
      this.#latinWords++;
    } else if (entry !== "") {
      this.#addSpelled(entry.trim(), line);
    }
  }

  skip(reason: SkipReason, text: string, line: number): void {
    const tally = this.#skipped.get(reason) ?? { count: 0, examples: [] };
    this.#skipped.set(reason, tally);
    if (tally.count++ < EXAMPLES_PER_REASON) tally.examples.push({ line, text });
  }

  finish(): WordList {
    const wordsByLength = new Map<number, () => string[]>();
    this.#wordsByLength.forEach((words, length) => {
      if (words.length > 0) wordsByLength.set(length, () => words);
    });
    if (wordsByLength.size === 0) {
      const why = this.#skipped.size > 0 ? ` (${describeSkipped(this.skipped)})` : "";
      throw new HangmanError(
        "no-words",
        `no playable words${why}; a word is 1 to ${MAX_WORD_LENGTH} letters and nothing else`,
      );
    }
    return new WordList({
      options: this.#options,
      spelling: this.#spelling,
      alphabet: this.#alphabet(),
      wordsByLength,
      accented: this.#accented,
    });
  }

  #addSpelled(entry: string, line: number): void {
    const spelled = this.#spelling.lowerCase(entry).trim();
    if (spelled === "") return;
    if (!isWord(spelled)) {
      this.skip(whyNoWord(spelled), entry, line);
      return;
    }
    const letters = splitLetters(spelled).map((letter) => this.#spelling.fold(letter));
    if (letters.length > MAX_WORD_LENGTH) {
      this.skip("too-long", entry, line);
      return;
    }
    const word = letters.join("");
    this.#wordsByLength[letters.length]!.push(word);
    if (word !== spelled && !this.#accented.has(word)) this.#accented.set(word, spelled);
    for (const letter of letters) this.#letters.add(letter);
    if (/^\p{Script=Latin}/u.test(word)) this.#latinWords++;
    else this.#otherWords++;
  }

  #alphabet(): string[] {
    const isLatin = this.#latinWords >= this.#otherWords;
    if (!isLatin && this.#latinWords > 0) {
      // The short cut in `add` did not note the letters of stray a–z words.
      for (const words of this.#wordsByLength) {
        for (const word of words) if (/^[a-z]+$/.test(word)) for (const letter of word) this.#letters.add(letter);
      }
    }
    const alphabet = this.#spelling.alphabet(this.#letters, isLatin);
    if (alphabet.length <= MAX_ALPHABET_SIZE) return alphabet;
    throw new HangmanError(
      "too-many-letters",
      `the words use ${alphabet.length} different letters, and a game can have ${MAX_ALPHABET_SIZE}; keep the words of one alphabet`,
    );
  }
}
