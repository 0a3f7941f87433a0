import { HangmanError } from "../basics/error.ts";
import { quoted } from "../basics/text.ts";
import { type Host, holds } from "../game/game.ts";
import type { Solver } from "../search/solver.ts";

/** Keeps the largest family, as both handouts ask. */
export const greedyHost: Host = ({ families }) => ({ family: families[0] });

/** Ordinary hangman: stays with the word that the game's seed drew at the start. */
export const honestHost: Host = ({ game, letter, families }) => ({
  family: families.find((family) => holds(family, letter, game.currentWord))!,
});

/** Cheats at random, favouring large families, but never passes up the last miss. */
export const slyHost: Host = ({ game, families, chance }) => {
  const lastMiss = game.missesLeft === 1 ? families.find((family) => family.miss) : undefined;
  return { family: lastMiss ?? chance.pick(families, (family) => family.size ** 2) };
};

/** Keeps the family that forces most misses, counting no further than the misses left. */
export function perfectHost(solver: Solver): Host {
  return ({ game, families }) => {
    let chosen = families[0];
    if (families.length === 1) return { family: chosen };
    const stop = solver.limit();
    let forced = 0;
    // A later family must force strictly more, so greedy order settles ties.
    for (const family of families) {
      while (forced < game.missesLeft) {
        const isWinnable = solver.winnable(family.pool, forced - Number(family.miss), stop);
        if (isWinnable === undefined) return { family: chosen, unproven: true };
        if (isWinnable) break;
        chosen = family;
        forced++;
      }
    }
    return { family: chosen };
  };
}

const HOSTS = {
  greedy: () => greedyHost,
  perfect: perfectHost,
  sly: () => slyHost,
  honest: () => honestHost,
} satisfies Record<string, (solver: Solver) => Host>;

export type HostName = keyof typeof HOSTS;
export const HOST_NAMES = Object.keys(HOSTS) as HostName[];

/** A record may name a host that some other program brought along. */
export function hostNamed(name: string, solver: Solver): Host {
  const known = HOST_NAMES.find((each) => each === name);
  if (known) return HOSTS[known](solver);
  throw new HangmanError("unknown-host", `there is no host ${quoted(name)}; the hosts are ${HOST_NAMES.join(", ")}`);
}
