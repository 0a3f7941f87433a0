/**
 * Letters as bits. The search numbers letters from the commonest, and the rarest share the last bit.
 * So a set may hold more letters than it was given, which is safe wherever one is used.
 */
export type LetterSet = number;

/** Thirty bits stay a small integer in every JavaScript engine. */
export const SET_BITS = 30;

export function bitIndex(letter: number): number {
  return Math.min(letter, SET_BITS - 1);
}

export function letterBit(letter: number): LetterSet {
  return 1 << bitIndex(letter);
}

/** Whether a set of so many letters says exactly which letters it holds. */
export function isExact(set: LetterSet, letterCount: number): boolean {
  return letterCount <= SET_BITS || (set & letterBit(SET_BITS)) === 0;
}

export function lowestBit(set: number): number {
  return 31 - Math.clz32(set & -set);
}
