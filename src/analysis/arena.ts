import { familiesOf } from "../game/families.ts";
import { guess, type Host, MAX_MISSES, missesMade, newGame } from "../game/game.ts";
import { openingPositions, type Position, positionAfter } from "../game/position.ts";
import { type Guess, type GuesserName, guesserNamed } from "../players/guessers.ts";
import { type HostName, type HostRow, hostRow } from "../players/hosts.ts";
import type { Solver } from "../search/solver.ts";
import type { WordList } from "../words/word-list.ts";

export interface ArenaSettings {
  readonly length: number;
  readonly hosts: readonly HostName[];
  readonly guessers: readonly GuesserName[];
  /** A win is fewer misses than this. Games run on past it, to the end of the word. */
  readonly misses: number;
  /** How many games the sly host plays. */
  readonly games: number;
  readonly seed: string;
}

export interface ArenaResult {
  readonly length: number;
  readonly host: HostName;
  readonly guesser: GuesserName;
  readonly games: number;
  readonly wins: number;
  readonly meanMisses: number;
  readonly worstMisses: number;
  /** False if a perfect player ran out of time on some move. */
  readonly proven: boolean;
}

/** Plays each guesser against each host at one length, and yields each result as it is known. */
export function* arena(list: WordList, settings: ArenaSettings, solver: Solver): Generator<ArenaResult> {
  const { length, misses } = settings;
  for (const guesser of settings.guessers) {
    const choose = remembering(guesserNamed(guesser, solver));
    for (const host of settings.hosts) {
      let proven = true;
      const noting = <Choice extends { unproven?: boolean | undefined }>(choice: Choice): Choice => {
        proven &&= !choice.unproven;
        return choice;
      };
      const letterFor = (position: Position) => noting(choose(position)).letter;
      const row = hostRow(host);
      const answer = pastTheLoss(row, misses, solver);
      const shapes = row.usesChance ? Array<undefined>(settings.games).fill(undefined) : list.shapes(length);
      const counts = row.fixesWord
        ? openingPositions(list, length).flatMap((opening) => missesOnEveryWord(opening, 0, letterFor))
        : shapes.map((shape, number) => {
            let game = newGame(list, { length, shape, misses: MAX_MISSES, seed: `${settings.seed}/${number}` });
            while (game.pool.size > 1) game = guess(game, letterFor(game), (turn) => noting(answer(turn)));
            return missesMade(game);
          });
      yield {
        length,
        host,
        guesser,
        games: counts.length,
        wins: counts.filter((count) => count < misses).length,
        meanMisses: counts.reduce((sum, count) => sum + count) / counts.length,
        worstMisses: counts.reduce((worst, count) => Math.max(worst, count)),
        proven,
      };
    }
  }
}

/** Words that got the same answers share the guesses so far. No guesser misses once one word is left. */
function missesOnEveryWord(position: Position, missed: number, letterFor: (position: Position) => string): number[] {
  if (position.pool.size === 1) return [missed];
  const letter = letterFor(position);
  return familiesOf(position, letter).flatMap((family) =>
    missesOnEveryWord(positionAfter(position, letter, family), missed + Number(family.miss), letterFor),
  );
}

/** The game has no cap, so that a solver forces all that it can. For other hosts the last life still decides the win. */
function pastTheLoss(row: HostRow, misses: number, solver: Solver): Host {
  const host = row.make(solver);
  if (row.needsSolver) return host;
  return (turn) => host({ ...turn, game: { ...turn.game, missesLeft: misses - missesMade(turn.game) } });
}

/** A guesser meets the same position against many hosts and in many games. */
function remembering(guesser: (position: Position) => Guess): (position: Position) => Guess {
  const known = new Map<string, Guess>();
  return (position) => {
    const key = `${position.pattern} ${position.guessed.join("")}`;
    const choice = known.get(key) ?? guesser(position);
    known.set(key, choice);
    return choice;
  };
}
