// The wins of the simulated player that sets the `even` difficulty, in other games than those that set it.
import { missesOfOrdinaryPlayer, simulateEvenMisses } from "../src/players/ordinary-player.ts";
import { bundledWordList, THEMES } from "../src/words/bundled.ts";

const GAMES = 5000;
/** The lengths that the browser's Any draws. */
const LENGTHS = [5, 6, 7, 8, 9, 10];

export async function benchEven(): Promise<void> {
  const lists = await Promise.all([
    ...(["everyday", "common", "simple", "british", "large", "themes"] as const).map((name) => bundledWordList(name)),
    ...THEMES.map((group) => bundledWordList("themes", { group })),
  ]);
  console.log(`\nThe misses of even, and the ordinary player's wins in ${GAMES} games against the greedy host`);
  const rows = lists.map((list) => {
    const cells = LENGTHS.filter((length) => list.lengths.includes(length)).map((length) => {
      const allowed = simulateEvenMisses(list, length);
      const wins = missesOfOrdinaryPlayer(list, length, GAMES, "benchmark").filter((made) => made < allowed).length;
      return [length, `${allowed}, ${Math.round((100 * wins) / GAMES)}%`];
    });
    return [list.options.group ?? list.name, Object.fromEntries(cells)];
  });
  console.table(Object.fromEntries(rows));
}
