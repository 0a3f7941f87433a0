/**
 * A set of letters, with one bit for each. The search numbers letters from the commonest, and the rarest ones share the
 * last bit. A set may therefore contain more letters than were put in it, which every user of a set allows for.
 */
export type LetterSet = number;

/** Thirty bits stay a small integer in every JavaScript engine. */
export const SET_BITS = 30;

/** Letters from number `FIRST_RARE` on all share the bit `RARE`. */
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

/** The union of `perBit[bit]` over all the bits of a set. */
export function unionOver(set: LetterSet, perBit: Int32Array): LetterSet {
  let union = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) union |= perBit[lowestBit(rest)]!;
  return union;
}
