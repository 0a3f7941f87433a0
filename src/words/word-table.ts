import { splitLetters } from "./letters.ts";

/** Where one letter stands in every word of a table. */
export interface Column {
  /**
   * The position masks that occur (bit 0 is the first place), in the order that breaks ties between
   * families: more blanks first, then the smaller pattern. Rank 0 is the empty mask, the miss.
   */
  readonly masks: readonly number[];
  /** Per word, the rank of its mask. Dense ranks let a guess count families in a small array. */
  readonly ranks: Int32Array;
}

/** The words of one length, as indices with a column of position masks per letter. */
export class WordTable {
  readonly length: number;
  readonly words: readonly string[];
  readonly alphabet: readonly string[];
  readonly #columns = new Map<string, Column>();
  readonly #masks: ReadonlyMap<string, Int32Array>;

  /** Takes the words as they are: they have `length` letters, all of the alphabet. */
  constructor(length: number, words: readonly string[], alphabet: readonly string[]) {
    this.length = length;
    this.words = words;
    this.alphabet = alphabet;
    this.#masks = positionMasks(length, words, alphabet);
  }

  /** Ranked on first use: a game needs only the letters that are guessed. */
  column(letter: string): Column {
    let column = this.#columns.get(letter);
    if (!column) {
      column = ranked(this.#masks.get(letter) ?? new Int32Array(this.words.length));
      this.#columns.set(letter, column);
    }
    return column;
  }
}

export function bitCount(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function positionMasks(
  length: number,
  words: readonly string[],
  alphabet: readonly string[],
): Map<string, Int32Array> {
  const masks = new Map(alphabet.map((letter) => [letter, new Int32Array(words.length)]));
  const byCode: Int32Array[] = [];
  for (const [letter, column] of masks) if (letter.length === 1) byCode[letter.charCodeAt(0)] = column;

  for (let index = 0; index < words.length; index++) {
    const word = words[index]!;
    // Nearly every word has one code unit a letter, and is read without being cut up.
    const letters = word.length === length ? undefined : splitLetters(word);
    for (let place = 0; place < length; place++) {
      const column = letters ? masks.get(letters[place]!) : byCode[word.charCodeAt(place)];
      column![index]! |= 1 << place;
    }
  }
  return masks;
}

function ranked(maskOfWord: Int32Array): Column {
  const distinct = new Set([0]);
  for (let word = 0; word < maskOfWord.length; word++) if (maskOfWord[word]) distinct.add(maskOfWord[word]!);
  const masks = [...distinct].sort(byTieOrder);
  const rankOf = new Map(masks.map((mask, rank) => [mask, rank]));
  const ranks = new Int32Array(maskOfWord.length);
  for (let word = 0; word < ranks.length; word++) if (maskOfWord[word]) ranks[word] = rankOf.get(maskOfWord[word]!)!;
  return { masks, ranks };
}

function byTieOrder(a: number, b: number): number {
  const differing = a ^ b;
  const firstDifference = differing & -differing;
  return bitCount(a) - bitCount(b) || (a & firstDifference ? 1 : -1);
}
