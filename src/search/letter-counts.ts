import { FIRST_RARE, type LetterSet, letterBit, NO_LETTER, SET_BITS } from "./letter-set.ts";
import type { WordIndex } from "./word-index.ts";

/** Counts the letters of one pool. The object is reused from pool to pool. */
export class LetterCounts {
  size = 0;
  /** Any one of the pool's words. */
  word = 0;
  /** For each letter, the number of words that contain it. */
  readonly inWords: Int32Array;
  /** The first `openCount` entries are the open letters: those that some words have and some lack. */
  readonly open: Uint8Array;
  openCount = 0;
  mostOpenInAWord = 0;
  letters: LetterSet = 0;
  /** Which of the letters that share the `RARE` bit occur in the pool, with one bit for each of the first 30. */
  rareLetters = 0;
  /** False if the pool has a rare letter for which `rareLetters` has no bit. */
  areRareLettersExact = true;
  /** The letters that every word has. */
  shared: LetterSet = 0;
  /** A shared letter whose places differ between words, so that it splits the pool and cannot miss. */
  freeLetter = NO_LETTER;
  readonly #index: WordIndex;

  constructor(index: WordIndex) {
    this.#index = index;
    this.inWords = new Int32Array(index.letters.length);
    this.open = new Uint8Array(index.letters.length);
  }

  count(words: Int32Array, from: number, to: number): void {
    const { start, spelling } = this.#index;
    const { inWords } = this;
    for (let letter = 0; letter < inWords.length; letter++) inWords[letter] = 0;
    let mostInAWord = 0;
    for (let i = from; i < to; i++) {
      const first = start[words[i]!]!;
      const end = start[words[i]! + 1]!;
      for (let slot = first; slot < end; slot++) inWords[spelling[slot]!]!++;
      mostInAWord = Math.max(mostInAWord, end - first);
    }

    this.size = to - from;
    this.word = words[from]!;
    this.openCount = 0;
    this.mostOpenInAWord = mostInAWord;
    this.letters = 0;
    this.rareLetters = 0;
    this.areRareLettersExact = true;
    this.shared = 0;
    this.freeLetter = NO_LETTER;
    for (let letter = 0; letter < inWords.length; letter++) {
      if (inWords[letter] === 0) continue;
      this.letters |= letterBit(letter);
      if (letter >= FIRST_RARE + SET_BITS) this.areRareLettersExact = false;
      else if (letter >= FIRST_RARE) this.rareLetters |= 1 << (letter - FIRST_RARE);
      if (inWords[letter]! < to - from) {
        this.open[this.openCount++] = letter;
        continue;
      }
      this.shared |= letterBit(letter);
      this.mostOpenInAWord--;
      if (this.freeLetter === NO_LETTER && this.#placesDiffer(letter, words, from, to)) this.freeLetter = letter;
    }
  }

  #placesDiffer(letter: number, words: Int32Array, from: number, to: number): boolean {
    const { ranks } = this.#index.columns[letter]!;
    const rank = ranks[words[from]!];
    for (let i = from + 1; i < to; i++) if (ranks[words[i]!] !== rank) return true;
    return false;
  }
}
