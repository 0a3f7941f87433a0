// Written by scripts/build-openings.ts. To have a list searched again, remove its entry and build.
interface ListOpenings {
  readonly fingerprint: string;
  /** Per length with more than one word: its par, and the commonest letter that keeps it. */
  readonly lengths: Readonly<Record<number, readonly [number, string]>>;
}

// biome-ignore format: a line a list
export const OPENINGS: Readonly<Record<string, ListOpenings>> = {
  common: { fingerprint: "3c9677ad3ccd0b55", lengths: { 2: [7, "o"], 3: [12, "a"], 4: [12, "e"], 5: [11, "s"], 6: [11, "r"], 7: [10, "e"], 8: [7, "i"], 9: [5, "e"], 10: [4, "e"], 11: [3, "i"], 12: [2, "i"], 13: [2, "i"], 14: [2, "i"], 15: [1, "a"], 16: [0, "i"], 17: [0, "a"], 18: [0, "i"] } },
  large: { fingerprint: "95b53191fe265941", lengths: { 2: [11, "a"], 3: [16, "a"], 4: [13, "a"], 5: [12, "e"], 6: [12, "e"], 7: [11, "s"], 8: [7, "s"], 9: [6, "e"], 10: [4, "e"], 11: [4, "e"], 12: [3, "e"], 13: [3, "i"], 14: [2, "i"], 15: [2, "i"], 16: [2, "i"], 17: [2, "i"], 18: [1, "i"], 19: [1, "i"], 20: [1, "t"], 21: [0, "o"], 22: [1, "a"], 23: [0, "a"], 29: [0, "a"] } },
  simple: { fingerprint: "22bd6d20a12ec77b", lengths: { 3: [9, "a"], 4: [8, "e"], 5: [6, "i"], 6: [5, "e"], 7: [5, "e"], 8: [3, "e"], 9: [3, "e"], 10: [2, "e"] } },
  british: { fingerprint: "9955019d3960b317", lengths: { 2: [7, "o"], 3: [12, "a"], 4: [12, "e"], 5: [11, "s"], 6: [11, "r"], 7: [10, "e"], 8: [7, "i"], 9: [5, "e"], 10: [4, "e"], 11: [3, "i"], 12: [2, "i"], 13: [2, "i"], 14: [2, "i"], 15: [1, "a"], 16: [1, "t"], 17: [0, "a"], 18: [0, "i"] } },
  everyday: { fingerprint: "81ddda3bbf0f2af3", lengths: { 3: [11, "a"], 4: [10, "e"], 5: [8, "e"], 6: [7, "e"], 7: [4, "e"], 8: [4, "e"], 9: [3, "e"], 10: [3, "e"], 11: [2, "t"], 12: [1, "t"] } },
};
