import type { Escape } from "../analysis/escape.ts";
import { isWinCertain } from "../analysis/par.ts";
import type { ReviewedMove } from "../analysis/review.ts";
import { countedMisses } from "../basics/text.ts";
import { type Game, gaveUp, missesMade } from "../game/game.ts";
import { parText } from "./par.ts";

/** A review's findings in plain words. */
export function summarise(game: Game, moves: readonly ReviewedMove[], escapeLine: Escape | null): string[] {
  const unproven = moves.filter((move) => !move.verdictProven).length;
  return [
    result(game, moves),
    turningPoint(game, moves),
    escapeLine && describeEscape(escapeLine),
    unproven > 0 && `Time ran out on ${unproven} of the verdicts, which are marked unproven.`,
  ].filter((sentence) => typeof sentence === "string");
}

function result(game: Game, moves: readonly ReviewedMove[]): string {
  const best = moves.filter((move) => move.verdict === "best" && move.verdictProven).length;
  const accuracy = moves.length > 0 ? ` You found a best letter on ${best} of ${moves.length} moves.` : "";
  if (game.status === "playing") return `The game is not over.${accuracy}`;
  if (game.status === "won") return `You won with ${countedMisses(missesMade(game))}.${accuracy}`;
  return `You ${gaveUp(game) ? "gave up" : "lost"}.${accuracy}`;
}

function turningPoint(game: Game, moves: readonly ReviewedMove[]): string | undefined {
  const [first] = moves;
  if (!first) return undefined;
  const odds = `par was ${parText(first)}, and you would lose on miss ${first.missesLeft}`;
  const blunder = moves.findLast((move) => move.verdict === "blunder");
  const certainties = moves.map((move) => isWinCertain(move, move.missesLeft));

  if (game.status === "won") {
    if (certainties[0] === false) return `You beat the odds: ${odds}.`;
    return (
      blunder &&
      `You were lucky: ${nameMove(blunder, moves)} gave up a guaranteed win, which "${blunder.best[0]}" would have kept.`
    );
  }
  if (blunder && (blunder === moves.at(-1) || certainties.at(-1) !== true)) {
    const harm = game.status === "lost" ? "lost the game" : "gave up a guaranteed win";
    return `It was ${nameMove(blunder, moves)} that ${harm}: with "${blunder.best[0]}" the win was still certain.`;
  }
  if (certainties.every((isCertain) => isCertain === false))
    return `No win could be guaranteed at any of your moves: at the start ${odds}.`;
  if (certainties.at(-1) && (game.status === "playing" || gaveUp(game)))
    return "A win was still guaranteed after your last move.";
  return "Whether one move gave up a guaranteed win is unproven.";
}

function nameMove(move: ReviewedMove, moves: readonly ReviewedMove[]): string {
  return `move ${moves.indexOf(move) + 1} ("${move.letter}")`;
}

function describeEscape(escapeLine: Escape): string {
  if (escapeLine.outcome === "none")
    return "There was no escape: no line of guesses beats the greedy host, even from the start.";
  if (escapeLine.outcome === "timeout") return "No escape from the greedy host was found in time. One may still exist.";
  const { afterMoves, guesses, word } = escapeLine;
  const from = afterMoves === 0 ? "From the start" : `After move ${afterMoves}`;
  return `The greedy host is predictable, so there was an escape. ${from}, guessing ${guesses.join(", ")} wins with "${word}".`;
}
