import { hint } from "../analysis/hint.ts";
import type { Game } from "../game/game.ts";
import type { HostRow } from "../players/hosts.ts";
import type { Solver } from "../search/solver.ts";
import { hintOutlook, hintReason } from "../wording/hint.ts";

/** A hint for a player. */
export interface Advice {
  readonly letter: string | null;
  /** Part of a sentence, to follow "guess e: ". */
  readonly reason: string;
}

export function advise(game: Game, _host: HostRow, solver: Solver): Advice {
  const advice = hint(game, { strategy: "perfect", solver });
  return { letter: advice.letter, reason: `${hintReason(advice)}; ${hintOutlook(advice, game.missesLeft)}` };
}
