/**
 * Letters as bits. The search numbers letters from the commonest, and the rarest share the last bit.
 * So a set may hold more letters than it was given, which is safe wherever one is used.
 */
export type LetterSet = number;

/** Thirty bits stay a small integer in every JavaScript engine. */
export const SET_BITS = 30;

/** The first letter of the last bit, and that bit. */
export const FIRST_RARE = SET_BITS - 1;
export const RARE: LetterSet = 1 << FIRST_RARE;

export const NO_LETTER = -1;

export function bitIndex(letter: number): number {
  return Math.min(letter, FIRST_RARE);
}

export function letterBit(letter: number): LetterSet {
  return 1 << bitIndex(letter);
}

export function lowestBit(set: number): number {
  return 31 - Math.clz32(set & -set);
}

export function unionOver(set: LetterSet, perBit: Int32Array): LetterSet {
  let union = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) union |= perBit[lowestBit(rest)]!;
  return union;
}
