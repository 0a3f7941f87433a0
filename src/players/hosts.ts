import { need } from "../basics/arguments.ts";
import type { Host } from "../game/game.ts";
import { needSolver, Solver } from "../search/solver.ts";
import type { Entry } from "../words/entry.ts";
import { agreeOn } from "../words/pattern.ts";
import { COURSES, type CourseRule } from "./courses.ts";
import { playerRefusal } from "./refusals.ts";

/** Keeps the largest family, as both handouts ask. */
export const greedyHost: Host = checked(({ families }) => ({ family: families[0] }));

/** Ordinary hangman: stays with the word that the game's seed drew at the start. */
export const honestHost: Host = checked(({ game, letter, families }) => ({
  family: families.find((family) => agreeOn(letter, family.pattern, game.currentWord))!,
}));

/** Cheats at random, favouring large families, but never passes up the last miss. */
export const slyHost: Host = checked(({ game, families, chance }) => {
  const lastMiss = game.missesLeft === 1 ? families.find((family) => family.miss) : undefined;
  return { family: lastMiss ?? chance.pick(families, (family) => family.size ** 2) };
});

/** Keeps the family that forces most misses, counting no further than the misses left. */
export function perfectHost(solver: Solver): Host {
  needSolver(solver);
  return lookingAhead(solver);
}

/** Apart from the check of its argument, so that a page can read the table below without loading the search. */
function lookingAhead(solver: Solver): Host {
  return ({ game, families }) => {
    let chosen = families[0];
    if (families.length === 1) return { family: chosen };
    const stop = solver.begin();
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

/** All that the product knows of a host. Others ask about its traits, and never compare its name. */
export interface HostRow {
  readonly name: string;
  readonly description: string;
  make(solver: Solver): Host;
  /** Offered in the browser, and in the arena's default table. */
  readonly featured?: boolean;
  /** Its place among the browser's hosts, from the kindest up, and what a newcomer is told of it. */
  readonly ladder?: { readonly rung: number; readonly sentence: string };
  /** It takes the first family that this rule allows, so a guesser can plan a line against it. */
  readonly predictable?: CourseRule;
  readonly needsSolver?: boolean;
  /** It draws its word at the start, so it dodges nothing and its clue is true at once. */
  readonly fixesWord?: boolean;
  /** Its answers depend on the seed, so one game says little about it. */
  readonly usesChance?: boolean;
}

const ROWS = [
  {
    name: "greedy",
    description: "Keeps the largest family of words.",
    make: () => greedyHost,
    ladder: { rung: 3, sentence: "Cheats on every guess, to keep as many words as it can." },
    featured: true,
    predictable: (families) => families.slice(0, 1),
  },
  {
    name: "perfect",
    description: "Looks ahead to force the most misses.",
    make: lookingAhead,
    ladder: { rung: 4, sentence: "Cheats and thinks ahead. Only flawless play is sure to win." },
    featured: true,
    needsSolver: true,
  },
  {
    name: "sly",
    description: "Cheats at random, so it can be beaten.",
    make: () => slyHost,
    ladder: { rung: 2, sentence: "Switches words when it likes, and is sometimes careless." },
    featured: true,
    usesChance: true,
  },
  {
    name: "honest",
    description: "Picks a word and keeps it. Plain hangman.",
    make: () => honestHost,
    ladder: { rung: 1, sentence: "Picks one word and keeps it, as in plain hangman." },
    featured: true,
    fixesWord: true,
  },
  ...COURSES.map(({ name, description, allows }) => {
    const host: Host = ({ game, families }) => ({ family: allows(families, game.moves.length + 1)[0]! });
    return { name, description: `Keeps ${description}.`, make: () => host, predictable: allows };
  }),
] as const satisfies readonly HostRow[];

/** The hosts that come with the package: four of its own, and each course's rule. */
export type HostName = (typeof ROWS)[number]["name"];

export const HOSTS: readonly HostRow[] = ROWS;
export const HOST_NAMES: readonly HostName[] = ROWS.map(({ name }) => name);
export const FEATURED_HOSTS: readonly HostName[] = HOST_NAMES.filter((name) => rowNamed(name).featured);
export const DEFAULT_HOST: HostName = "greedy";

/** The host that a new list starts with. A list with clues is meant for ordinary hangman, which shows the clue at once. */
export function defaultHostFor(entries: readonly Entry[]): HostName {
  const hasClues = entries.some(({ clue }) => clue);
  return FEATURED_HOSTS.find((name) => hasClues && rowNamed(name).fixesWord) ?? DEFAULT_HOST;
}

/**
 * A host by its name, such as `sly` or `byu`. Only `perfect` uses the solver.
 * @throws {HangmanError} if there is no such host.
 */
export function hostNamed(name: string, solver: Solver = new Solver()): Host {
  need(typeof name === "string", "name", "a host's name", name);
  return hostRow(name).make(solver);
}

/** Unlike `hostRow` it needs no search, which a page has no room for. */
export function rowNamed(host: string): HostRow {
  return (
    HOSTS.find(({ name }) => name === host.toLowerCase()) ?? { name: host, description: "", make: () => refuse(host) }
  );
}

/** Some other program may bring its own host along, or name one in a record. Such a host has no traits. */
export function hostRow(host: string | Host): HostRow {
  if (typeof host === "string") return rowNamed(host);
  need(typeof host === "function", "host", `a host or its name, such as "greedy"`, host);
  const solver = new Solver();
  return HOSTS.find((row) => row.make(solver) === host) ?? { name: "custom", description: "", make: () => host };
}

/** `guess(game, "e", greedyHost())` is an easy slip. */
function checked(host: Host): Host {
  return (turn) => {
    need(Array.isArray(turn?.families), "a host's argument", "a turn (pass the host itself to guess)", turn);
    return host(turn);
  };
}

function refuse(name: string): never {
  throw playerRefusal("no-such-host", { name, hosts: HOST_NAMES });
}
