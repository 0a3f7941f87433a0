import { parReport } from "../analysis/par.ts";
import type { Game } from "../game/game.ts";
import { perfectGuess } from "../players/guessers.ts";
import { metered, shortestLine } from "../players/lines/line.ts";
import { knownPar } from "../players/openings.ts";
import type { Stop } from "../search/limit.ts";
import type { Solver } from "../search/solver.ts";
import { lineAdvice, parAdvice } from "../wording/hint.ts";
import { BLANK } from "../words/pattern.ts";
import type { Sitting } from "./sitting.ts";

/** A hint for a player. */
export interface Advice {
  readonly letter: string | null;
  /** Part of a sentence, to follow "guess e: ". */
  readonly reason: string;
}

/** The perfect guesser's letter. Where that promises no win, a predictable host may still be outwitted. */
export function advise({ game, host: { predictable }, solver }: Sitting): Advice {
  if (!game.pattern.includes(BLANK)) return { letter: null, reason: "the word is complete" };
  const stop = solver.begin();
  if (predictable && !doesParWin(game, solver, stop)) {
    const { line, proven } = shortestLine(game, predictable, metered(stop, solver.nodes));
    return { letter: line.guesses[0]!, reason: lineAdvice(line, proven, game.missesLeft) };
  }
  const { letter, par, unproven } = perfectGuess(game, solver, stop);
  return { letter, reason: parAdvice(parReport(par), !unproven, game.missesLeft) };
}

function doesParWin(game: Game, solver: Solver, stop: Stop): boolean {
  // Once par is out of reach its exact value is of no use, and the rest of the limit is left for the line.
  const untilOutOfReach: Stop = (progress) => stop(progress) || (progress.par?.low ?? 0) >= game.missesLeft;
  return (knownPar(game) ?? solver.parUntil(game.pool, untilOutOfReach)).high < game.missesLeft;
}
