export const MAX_WORD_LENGTH = 32;
export const MAX_ALPHABET_SIZE = 128;
export const ENGLISH_ALPHABET: readonly string[] = [..."abcdefghijklmnopqrstuvwxyz"];

export const isAscii = (text: string): boolean => /^[ -~]*$/.test(text);

/** Cuts a word or a pattern into its places. A letter keeps its combining marks. */
export function splitLetters(text: string): string[] {
  return isAscii(text) ? text.split("") : (text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? []);
}

export function isWord(text: string): boolean {
  return /^[a-zA-Z]+$/.test(text) || /^\p{L}[\p{L}\p{M}]*$/u.test(text);
}
