import type { ReviewedMove, ReviewOptions } from "../analysis/review.ts";
import { grouped } from "../basics/text.ts";
import type { Game } from "../game/game.ts";
import { parText } from "../wording/par.ts";
import { type Review, review } from "../wording/review.ts";
import { type Colours, table, wrapped } from "./output.ts";
import { interruptible, type StatusLine } from "./thinking.ts";

/** Undefined if Ctrl-C cut it off. */
export function reviewWithProgress(game: Game, options: ReviewOptions, status: StatusLine): Review | undefined {
  const { task } = status;
  const onStep = (done: number, steps: number) => {
    status.task = done < steps - 1 ? `reviewing move ${done + 1} of ${steps - 1}` : "looking for an escape";
  };
  const findings = interruptible(status, () => review(game, { ...options, onStep }));
  status.task = task;
  return findings;
}

export function reviewText({ moves, summary }: Review, colours: Colours): string {
  const paints = { best: colours.green, slip: colours.yellow, blunder: colours.red };
  const movesTable = table<ReviewedMove>(
    [
      { heading: "#", align: "right", cell: (move) => String(moves.indexOf(move) + 1) },
      { heading: "guess", cell: (move) => `${move.letter}${move.miss ? " miss" : ""}` },
      { heading: "answer", cell: (move) => `${move.pattern}${move.answerUnproven ? " (unproven)" : ""}` },
      {
        heading: "pool",
        align: "right",
        cell: (move) =>
          `${grouped(move.poolBefore)} → ${grouped(move.poolSize).padStart(grouped(moves[0]!.poolSize).length)}`,
      },
      { heading: "dodged", cell: (move) => move.dodged ?? "" },
      { heading: "left", align: "right", cell: (move) => String(move.missesLeft) },
      { heading: "par", align: "right", cell: parText },
      {
        heading: "verdict",
        cell: (move) => `${move.verdict}${move.verdictProven ? "" : " (unproven)"}`,
        paint: (text, move) => paints[move.verdict](text),
      },
      {
        heading: "better",
        cell: (move) => (move.verdict === "best" ? "" : (move.best[0] ?? "")),
      },
    ],
    moves,
    colours,
  );
  const key = colours.dim(
    wrapped("Before each guess: the misses left, and par, the fewest that perfect play can guarantee."),
  );
  return [...(moves.length > 0 ? [movesTable, key, ""] : []), ...summary.map(wrapped)].join("\n");
}
