import { need, needOptions } from "../basics/arguments.ts";
import { split } from "../game/families.ts";
import { guess, type Host, MAX_MISSES, missesMade, newGame } from "../game/game.ts";
import { openingPositions, type Position, positionAfter, readGuess } from "../game/position.ts";
import { FIXED_MISSES } from "../players/difficulty.ts";
import {
  GUESSER_NAMES,
  type Guess,
  type Guesser,
  guesserNamed,
  lineSolver,
  outwitGuesser,
} from "../players/guessers.ts";
import { FEATURED_HOSTS, HOSTS, type HostRow, hostRow } from "../players/hosts.ts";
import { workLimit } from "../search/limit.ts";
import { needSolver, Solver } from "../search/solver.ts";
import { BLANK } from "../words/pattern.ts";
import { checkLength, needList, type WordList } from "../words/word-list.ts";

export const DEFAULT_GAMES = 100;
export const MOST_GAMES = 1_000_000;
/**
 * The work that `outwit` spends on a move against an unpredictable host. It is small because thousands of such moves
 * are played.
 */
const WORK_AGAINST_UNPREDICTABLE = 3000;

/** Which guessers and hosts play, and the rules of their games. */
export interface ArenaSettings {
  readonly length: number;
  /** Names, or your own functions. By default every guesser of the package. */
  readonly guessers?: readonly (string | Guesser)[] | undefined;
  /** Names, or your own functions. By default `greedy`, `perfect`, `sly` and `honest`. */
  readonly hosts?: readonly (string | Host)[] | undefined;
  /** A win is fewer misses than this. Games run on past it, to the end of the word. Default 8. */
  readonly misses?: number | undefined;
  /** How many games the sly host plays, or one of your own. Default 100. */
  readonly games?: number | undefined;
  readonly seed?: string | number | undefined;
  /** For the players that search. By default the perfect ones have no limit, and `outwit` a fixed amount of work. */
  readonly solver?: Solver | undefined;
}

/** How one guesser did against one host. The honest host plays every word once, and a predictable one every shape. */
export interface ArenaResult {
  readonly length: number;
  /** The names. Your own function goes by its `name`. */
  readonly host: string;
  readonly guesser: string;
  readonly games: number;
  readonly wins: number;
  readonly meanMisses: number;
  readonly worstMisses: number;
  /** False if a player's search reached its limit on some move. */
  readonly proven: boolean;
}

/**
 * Plays each guesser against each host at one length. `outwit` plans against its host if that is predictable,
 * and otherwise, briefly, against `greedy`.
 * @throws {HangmanError} if a name is unknown, or a guesser repeats a letter.
 */
export function arena(list: WordList, settings: ArenaSettings): ArenaResult[] {
  needList(list);
  needOptions(settings, "settings");
  const { solver } = settings;
  return [...matches(list, settings, solver ?? new Solver(), solver ?? lineSolver())];
}

/** Yields each of the arena's results as it is known. */
export function* matches(
  list: WordList,
  settings: ArenaSettings,
  solver: Solver,
  forLines: Solver,
): Generator<ArenaResult> {
  const rules = checkedSettings(list, settings);
  const { guessers = GUESSER_NAMES, hosts = FEATURED_HOSTS } = settings;
  needSolver(solver);
  needPlayers(guessers, "guessers");
  needPlayers(hosts, "hosts");
  // All the players are made first, so that a wrong name is refused before any game is played.
  const arenaHosts = hosts.map((host) => arenaHost(host, rules.misses, solver));
  const arenaGuessers = guessers.map((guesser) =>
    typeof guesser === "function" ? customGuesser(guesser) : namedGuesser(guesser, solver, forLines),
  );
  for (const guesser of arenaGuessers) for (const host of arenaHosts) yield match(list, rules, guesser, host);
}

interface MatchSettings {
  readonly length: number;
  readonly misses: number;
  readonly games: number;
  readonly seed: string | number;
}

interface ArenaHost {
  readonly name: string;
  readonly row: HostRow;
  readonly answer: Host;
  readonly mayUseChance: boolean;
}

interface ArenaGuesser {
  readonly name: string;
  against(host: HostRow): Guesser;
  /** Whether a game has no more misses to come. */
  isSettled(position: Position): boolean;
}

function match(list: WordList, rules: MatchSettings, guesser: ArenaGuesser, host: ArenaHost): ArenaResult {
  const { length, misses, games, seed } = rules;
  let proven = true;
  const trackProven = <Choice extends { unproven?: boolean | undefined }>(choice: Choice): Choice => {
    proven &&= !choice?.unproven;
    return choice;
  };
  const choose = guesser.against(host.row);
  const letterFor = (position: Position) => trackProven(choose(position)).letter;

  /**
   * Plays every word at once. Words that get the same answers get the same guesses, so each position is visited once.
   */
  const missesOnEveryWord = (position: Position, missed: number): number[] => {
    if (guesser.isSettled(position)) return [missed];
    const letter = letterFor(position);
    return split(position, letter).flatMap((family) =>
      missesOnEveryWord(positionAfter(position, letter, family), missed + Number(family.miss)),
    );
  };
  const missesInGame = (shape: string | undefined, number: number): number => {
    let game = newGame(list, { length, shape, misses: MAX_MISSES, seed: `${seed}/${number}` });
    while (!guesser.isSettled(game)) game = guess(game, letterFor(game), (turn) => trackProven(host.answer(turn)));
    return missesMade(game);
  };
  const counts = host.row.fixesWord
    ? openingPositions(list, length).flatMap((opening) => missesOnEveryWord(opening, 0))
    : (host.mayUseChance ? Array<undefined>(games).fill(undefined) : list.shapes(length)).map(missesInGame);
  return {
    length,
    host: host.name,
    guesser: guesser.name,
    games: counts.length,
    wins: counts.filter((count) => count < misses).length,
    meanMisses: counts.reduce((sum, count) => sum + count) / counts.length,
    worstMisses: counts.reduce((worst, count) => Math.max(worst, count)),
    proven,
  };
}

/**
 * Arena games have no limit on misses, so that a host that searches forces as many as it can. Other hosts are told the
 * misses that would be left under the real limit, because the sly host plays differently on the last life.
 */
function arenaHost(host: string | Host, misses: number, solver: Solver): ArenaHost {
  const row = hostRow(host);
  const made = row.make(solver);
  const withLastLife: Host = (turn) =>
    made({ ...turn, game: { ...turn.game, missesLeft: misses - missesMade(turn.game) } });
  const isCustom = typeof host === "function" && !HOSTS.includes(row);
  return {
    name: (isCustom && host.name) || row.name,
    row,
    answer: row.needsSolver ? made : withLastLife,
    mayUseChance: isCustom || row.usesChance === true,
  };
}

function namedGuesser(name: string, solver: Solver, forLines: Solver): ArenaGuesser {
  const plansLines = name === "outwit";
  const usual = memoized(
    guesserNamed(name, plansLines ? new Solver({ limit: workLimit(WORK_AGAINST_UNPREDICTABLE) }) : solver),
  );
  return {
    name,
    against: (host) => (plansLines && host.predictable ? outwitGuesser(forLines, host.name) : usual),
    // None of the package's guessers misses once one word is left.
    isSettled: ({ pool }) => pool.size === 1,
  };
}

/** A caller's own guesser sees only the position, not the host's word, and its letter is checked like a player's. */
function customGuesser(guesser: Guesser): ArenaGuesser {
  const checked: Guesser = ({ list, pool, pattern, guessed }) => {
    const choice = guesser({ list, pool, pattern, guessed: [...guessed] });
    need(typeof choice?.letter === "string", "what a guesser returns", "{ letter }", choice);
    return { letter: readGuess(choice.letter, list, guessed), unproven: choice.unproven };
  };
  return {
    name: guesser.name || "custom",
    against: () => checked,
    isSettled: ({ pattern }) => !pattern.includes(BLANK),
  };
}

/** Caches a guesser's choices, because it meets the same position against many hosts and in many games. */
function memoized(guesser: Guesser): Guesser {
  const known = new Map<string, Guess>();
  return (position) => {
    const key = `${position.pattern} ${position.guessed.join("")}`;
    const choice = known.get(key) ?? guesser(position);
    known.set(key, choice);
    return choice;
  };
}

function checkedSettings(list: WordList, settings: ArenaSettings): MatchSettings {
  const { length, misses = FIXED_MISSES.hard, games = DEFAULT_GAMES, seed = "1" } = settings;
  checkLength(length, list.lengths);
  const needCount = (count: number, name: string, most: number) =>
    need(Number.isInteger(count) && count >= 1 && count <= most, name, `a whole number from 1 to ${most}`, count);
  needCount(misses, "misses", MAX_MISSES);
  needCount(games, "games", MOST_GAMES);
  need(typeof seed === "string" || typeof seed === "number", "seed", "a string or a number", seed);
  return { length, misses, games, seed };
}

function needPlayers(players: readonly unknown[], name: string): void {
  const isPlayer = (player: unknown) => typeof player === "string" || typeof player === "function";
  need(Array.isArray(players) && players.every(isPlayer), name, "an array of names or functions", players);
}
