import { needOptions } from "../basics/arguments.ts";
import { sample } from "../basics/text.ts";
import { familiesOf } from "../game/families.ts";
import { type Game, type Host, type Move, needGame, playerMoves } from "../game/game.ts";
import { keepsPar } from "../players/guessers.ts";
import { type HostRow, hostRow } from "../players/hosts.ts";
import { byFrequency, letterTable } from "../players/letter-table.ts";
import { Solver } from "../search/solver.ts";
import { agreeOn, countBlanks } from "../words/pattern.ts";
import { type Escape, findEscape } from "./escape.ts";
import { type ParReport, parReport } from "./par.ts";

/** `best` keeps par. A `blunder` gives up a guaranteed win. Any other guess is a `slip`. */
export type Verdict = "best" | "slip" | "blunder";

/** One move, judged. Par and `missesLeft` are from before the guess, `pattern` and `poolSize` from after the answer. */
export interface ReviewedMove extends ParReport {
  readonly letter: string;
  readonly pattern: string;
  readonly miss: boolean;
  readonly missesLeft: number;
  readonly poolBefore: number;
  readonly poolSize: number;
  /** A word that would have served the guesser better, and that the host gave up. */
  readonly dodged: string | null;
  /** The letters that keep par, the commonest first. */
  readonly best: readonly string[];
  readonly verdict: Verdict;
  /** False if time ran out before the guess was judged. It then has the benefit of the doubt, and is called `best`. */
  readonly verdictProven: boolean;
  /** Whether par, the verdict and the whole of `best` are proven. */
  readonly proven: boolean;
  /** The host ran out of time on its answer. */
  readonly answerUnproven: boolean;
}

export interface Findings {
  readonly status: Game["status"];
  readonly moves: readonly ReviewedMove[];
  /** Null unless the game was against the greedy host and is not won. */
  readonly escape: Escape | null;
}

/** What a review needs besides the game. */
export interface ReviewOptions {
  /** The host, or its name as in a record. A predictable one can be escaped, and the honest one dodges nothing. */
  readonly host: string | Host;
  /** Its limit applies to each move, and once more to the escape. By default a new one, with no limit. */
  readonly solver?: Solver | undefined;
  /** Seeks one best letter a move and not all of them, which is many times quicker on an opening. */
  readonly brief?: boolean | undefined;
  /** Hears how many of the steps are done: one per move, then the escape. */
  readonly onStep?: ((done: number, steps: number) => void) | undefined;
}

/** Judges each of the player's moves against perfect play. */
export function judgeGame(game: Game, options: ReviewOptions): Findings {
  needGame(game);
  needOptions(options);
  const { solver = new Solver(), brief = false, onStep } = options;
  const host = hostRow(options.host);
  const played = playerMoves(game);
  const moves = played.map((move, index) => {
    onStep?.(index, played.length + 1);
    return { ...describe(move, host), ...judge(move, solver, brief) };
  });
  onStep?.(played.length, played.length + 1);
  const escapeLine = host.predictable && game.status !== "won" ? findEscape(game, solver.limit()) : null;
  return { status: game.status, moves, escape: escapeLine };
}

function describe(move: Move, host: HostRow) {
  const { before, letter, pattern, miss, poolSize, unproven } = move;
  const dodged = host.fixesWord ? null : dodgedWord(move);
  return {
    letter,
    pattern,
    miss,
    missesLeft: before.missesLeft,
    poolBefore: before.pool.size,
    poolSize,
    dodged,
    answerUnproven: unproven,
  };
}

function judge({ before, letter }: Move, solver: Solver, brief: boolean) {
  const stop = solver.limit();
  const par = solver.parUntil(before.pool, stop);
  const letters = letterTable(before)
    .sort(byFrequency)
    .map((row) => row.letter);

  // The guess itself goes first, so that its verdict is the last thing to go unproven.
  const isBest = new Map<string, boolean | undefined>();
  let proven = par.proven;
  for (const each of new Set([letter, ...(brief ? [par.letter ?? letters[0]!] : letters)])) {
    const keeps =
      each === par.letter ||
      (letters.includes(each) && (proven ? keepsPar(before, each, par.high, solver, stop) : undefined));
    isBest.set(each, keeps);
    proven &&= keeps !== undefined;
  }
  const wasLastChance = par.proven && par.high === before.missesLeft - 1;
  const verdict: Verdict = isBest.get(letter) !== false ? "best" : wasLastChance ? "blunder" : "slip";
  return {
    ...parReport(par),
    best: letters.filter((each) => isBest.get(each)),
    verdict,
    verdictProven: par.proven && isBest.get(letter) !== undefined,
    proven,
  };
}

function dodgedWord({ before, letter, pattern }: Move): string | null {
  const kinder = familiesOf(before, letter).filter((family) => countBlanks(family.pattern) < countBlanks(pattern));
  // Best of all is the very word that debug mode was showing.
  const word = kinder.some((family) => agreeOn(letter, family.pattern, before.currentWord))
    ? before.currentWord
    : sample(kinder[0]?.pool.words() ?? [], 1)[0];
  return word === undefined ? null : before.list.withAccents(word);
}
