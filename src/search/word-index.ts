import { mix } from "../basics/hash.ts";
import type { LetterColumn, WordTable } from "../words/word-table.ts";
import { type LetterSet, letterBit, lowestBit, RARE } from "./letter-set.ts";

/** A table's words in the form that the search reads. Letters are numbers here, the commonest first. */
export class WordIndex {
  readonly size: number;
  /** `letters` and `columns` are both indexed by a letter's number. */
  readonly letters: readonly string[];
  readonly columns: readonly LetterColumn[];
  /** Each word's distinct letters are `spelling[start[word]]` up to `spelling[start[word + 1]]`. */
  readonly start: Int32Array;
  readonly spelling: Uint8Array;
  readonly letterSets: Int32Array;
  /** Three fixed pseudo-random integers per word, from which a pool's hash is made. */
  readonly hashes: Int32Array;

  constructor(table: WordTable) {
    const used = table.alphabet
      .map((letter) => ({
        letter,
        column: table.column(letter),
        inWords: table.words.length - table.column(letter).sizes[0]!,
      }))
      .filter(({ inWords }) => inWords > 0)
      .sort((a, b) => b.inWords - a.inWords);
    this.size = table.words.length;
    this.letters = used.map(({ letter }) => letter);
    // V8 changes the kind of array that `map` returns once it is optimised, which would recompile all its readers.
    this.columns = Array.from(used, ({ column }) => column);
    this.start = new Int32Array(this.size + 1);
    this.spelling = new Uint8Array(used.reduce((sum, { inWords }) => sum + inWords, 0));
    this.letterSets = new Int32Array(this.size);
    this.hashes = pseudoRandom(3 * this.size);
    for (let word = 0; word < this.size; word++) this.#indexLettersOf(word);
  }

  #indexLettersOf(word: number): void {
    const { columns, spelling } = this;
    let end = this.start[word]!;
    let letters = 0;
    for (let letter = 0; letter < columns.length; letter++) {
      if (columns[letter]!.ranks[word] === 0) continue;
      spelling[end++] = letter;
      letters |= letterBit(letter);
    }
    this.letterSets[word] = letters;
    this.start[word + 1] = end;
  }

  /**
   * Whether the table may have a word that fits the pool's pattern and letters but is not in the pool. That happens
   * when a round leaves out the words that were already played.
   */
  mayLackFittingWords(words: Int32Array): boolean {
    if (words.length === this.size) return false;
    const first = words[0]!;
    let letters = 0;
    let shown = this.letterSets[first]! & ~RARE;
    for (const word of words) {
      letters |= this.letterSets[word]!;
      shown = this.#inSamePlaces(shown, word, first);
    }
    let fitting = 0;
    for (let word = 0; word < this.size; word++) {
      const set = this.letterSets[word]!;
      if ((set & ~letters) === 0 && (set & shown) === shown && this.#inSamePlaces(shown, word, first) === shown)
        fitting++;
    }
    return fitting > words.length;
  }

  /** Returns those of the given letters that are in the same places in both words. */
  #inSamePlaces(letters: LetterSet, word: number, other: number): LetterSet {
    let alike = letters;
    for (let rest = letters; rest !== 0; rest &= rest - 1) {
      const { ranks } = this.columns[lowestBit(rest)]!;
      if (ranks[word] !== ranks[other]) alike &= ~(rest & -rest);
    }
    return alike;
  }

  mask(word: number, letter: number): number {
    const { masks, ranks } = this.columns[letter]!;
    return masks[ranks[word]!]!;
  }
}

function pseudoRandom(count: number): Int32Array {
  const numbers = new Int32Array(count);
  for (let i = 0; i < count; i++) numbers[i] = mix(mix(i + 1) + i);
  return numbers;
}
