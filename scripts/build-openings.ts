// Works out each bundled list's par, opening and even misses per length. That takes seconds, so the table is kept in
// git, and a list is searched only if its words are not those that the table was made from.
import { writeFileSync } from "node:fs";
import { openingPositions } from "../src/game/position.ts";
import { perfectGuesser } from "../src/players/guessers.ts";
import { OPENINGS } from "../src/players/openings-table.ts";
import { simulateEvenMisses } from "../src/players/ordinary-player.ts";
import { Solver } from "../src/search/solver.ts";
import { BUNDLED_NAMES, bundledWordList } from "../src/words/bundled.ts";
import { createWordList } from "../src/words/collect.ts";
import type { WordList } from "../src/words/word-list.ts";

const TABLE = new URL("../src/players/openings-table.ts", import.meta.url);

const HEADER = `// Written by scripts/build-openings.ts. To have a list searched again, remove its entry and build.
interface ListOpenings {
  readonly fingerprint: string;
  /** Per length with more than one word: its par, the commonest letter that keeps it, and its even misses. */
  readonly lengths: Readonly<Record<number, readonly [number, string, number]>>;
}

// biome-ignore format: a line a list
export const OPENINGS: Readonly<Record<string, ListOpenings>> = {`;

export function searchOpenings(bundled: WordList): Record<number, readonly [number, string, number]> {
  // A copy is not bundled, so nothing is looked up for it.
  const list = createWordList(bundled.words());
  const guesser = perfectGuesser(new Solver());
  const lengths = list.lengths.filter((length) => list.words(length).length > 1);
  return Object.fromEntries(
    lengths.map((length) => {
      const { par, letter } = guesser(openingPositions(list, length)[0]!);
      return [length, [par!.high, letter, simulateEvenMisses(list, length)]];
    }),
  );
}

export async function buildOpenings(): Promise<void> {
  const all = await Promise.all(BUNDLED_NAMES.map((name) => bundledWordList(name)));
  const lists = all.filter((list) => list.isBundled);
  const isCurrent = ({ name, fingerprint }: WordList) => OPENINGS[name]?.fingerprint === fingerprint;
  if (lists.every(isCurrent)) return;
  const rows = lists.map((list) => {
    const lengths = Object.entries(isCurrent(list) ? OPENINGS[list.name]!.lengths : searchOpenings(list));
    const cells = lengths.map(([length, [par, letter, even]]) => `${length}: [${par}, "${letter}", ${even}]`);
    return `  ${list.name}: { fingerprint: "${list.fingerprint}", lengths: { ${cells.join(", ")} } },`;
  });
  writeFileSync(TABLE, [HEADER, ...rows, "};", ""].join("\n"));
}
