import { counted } from "../basics/text.ts";
import { type Game, playerMoves } from "../game/game.ts";

/** A line to share, which shows the hits and misses and no letter. */
export function dailyResult(date: string, game: Game): string {
  const moves = playerMoves(game);
  const marks = moves.map((move) => (move.miss ? "✗" : "●")).join("");
  const outcome = `${game.status === "won" ? "won in" : "lost after"} ${counted(moves.length, "guess", "guesses")}`;
  return `Evil Hangman ${date}: ${outcome} ${marks}`.trimEnd();
}
