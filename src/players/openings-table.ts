// Written by scripts/build-openings.ts. To have a list searched again, remove its entry and build.
interface ListOpenings {
  readonly fingerprint: string;
  /** Per length with more than one word: its par, the commonest letter that keeps it, and its even misses. */
  readonly lengths: Readonly<Record<number, readonly [number, string, number]>>;
}

// biome-ignore format: a line a list
export const OPENINGS: Readonly<Record<string, ListOpenings>> = {
  common: { fingerprint: "3c9677ad3ccd0b55", lengths: { 2: [7, "o", 15], 3: [12, "a", 19], 4: [12, "e", 17], 5: [11, "s", 15], 6: [11, "r", 14], 7: [10, "e", 12], 8: [7, "i", 10], 9: [5, "e", 8], 10: [4, "e", 7], 11: [3, "i", 6], 12: [2, "i", 5], 13: [2, "i", 4], 14: [2, "i", 3], 15: [1, "a", 3], 16: [0, "i", 2], 17: [0, "a", 2], 18: [0, "i", 2] } },
  large: { fingerprint: "95b53191fe265941", lengths: { 2: [11, "a", 16], 3: [16, "a", 20], 4: [13, "a", 17], 5: [12, "e", 16], 6: [12, "e", 15], 7: [11, "s", 12], 8: [7, "s", 10], 9: [6, "e", 9], 10: [4, "e", 8], 11: [4, "e", 7], 12: [3, "e", 6], 13: [3, "i", 6], 14: [2, "i", 5], 15: [2, "i", 4], 16: [2, "i", 4], 17: [2, "i", 4], 18: [1, "i", 4], 19: [1, "i", 3], 20: [1, "t", 2], 21: [0, "o", 2], 22: [1, "a", 2], 23: [0, "a", 1], 29: [0, "a", 2] } },
  simple: { fingerprint: "22bd6d20a12ec77b", lengths: { 3: [9, "a", 17], 4: [8, "e", 13], 5: [6, "i", 10], 6: [5, "e", 9], 7: [5, "e", 8], 8: [3, "e", 7], 9: [3, "e", 6], 10: [2, "e", 5] } },
  british: { fingerprint: "9955019d3960b317", lengths: { 2: [7, "o", 15], 3: [12, "a", 19], 4: [12, "e", 17], 5: [11, "s", 15], 6: [11, "r", 14], 7: [10, "e", 12], 8: [7, "i", 10], 9: [5, "e", 8], 10: [4, "e", 7], 11: [3, "i", 6], 12: [2, "i", 5], 13: [2, "i", 4], 14: [2, "i", 3], 15: [1, "a", 3], 16: [1, "t", 2], 17: [0, "a", 2], 18: [0, "i", 2] } },
  everyday: { fingerprint: "f4a65dff2c644755", lengths: { 3: [11, "a", 18], 4: [10, "e", 16], 5: [8, "e", 15], 6: [7, "e", 11], 7: [4, "e", 9], 8: [4, "e", 8], 9: [3, "e", 7], 10: [3, "e", 6], 11: [2, "t", 4], 12: [1, "t", 3] } },
};
