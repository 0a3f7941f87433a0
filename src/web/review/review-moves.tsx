import type { GradedMove } from "../../analysis/story.ts";
import { counted, countedMisses, grouped } from "../../basics/text.ts";
import { parText } from "../../wording/par.ts";
import { gradeReason } from "../../wording/review.ts";
import { SmallPattern } from "../board/word.tsx";
import { capital, sentence } from "../board/wording.ts";

interface ReviewMovesProps {
  readonly moves: readonly GradedMove[];
  /** The number of the move where the game turned. */
  readonly turning: number | undefined;
  readonly locale: string;
  /** Plays on from before a move, which counts from 0. */
  readonly retry: { readonly label: string; run(move: number): void } | undefined;
}

export function ReviewMoves({ moves, turning, locale, retry }: ReviewMovesProps) {
  return (
    <ol class="moves">
      {moves.map((move) => (
        <li key={move.letter} class={move.number === turning ? "turning" : undefined} data-grade={move.grade}>
          <span class="move-number" aria-hidden="true">
            {move.number}
          </span>
          <span class={`key ${move.miss ? "miss" : "hit"}`}>{capital(move.letter, locale)}</span>
          <HostAnswer move={move} />
          <Judgement move={move} locale={locale} />
          {retry && (
            <button
              type="button"
              class="quiet"
              aria-label={`${retry.label}, move ${move.number}`}
              onClick={() => retry.run(move.number - 1)}
            >
              {retry.label}
            </button>
          )}
        </li>
      ))}
    </ol>
  );
}

function HostAnswer({ move }: { move: GradedMove }) {
  return (
    <div class="move-answer">
      <SmallPattern pattern={move.pattern} marked={move.letter} />
      <small>
        {move.miss ? "miss" : "hit"}
        {move.answerUnproven && " (unproven)"} · {grouped(move.poolBefore)} → {counted(move.poolSize, "word")}
        {move.dodged && (
          <>
            {" · the host dodged "}
            <i dir="auto">{move.dodged}</i>
          </>
        )}
      </small>
    </div>
  );
}

function Judgement({ move, locale }: { move: GradedMove; locale: string }) {
  const reason = gradeReason(move, (letter) => capital(letter, locale));
  return (
    <div class="move-verdict">
      <b>
        {move.grade === "best" && <span aria-hidden="true">✓ </span>}
        {move.grade}
      </b>{" "}
      <small>
        par {parText(move)} · {countedMisses(move.missesLeft)} left
      </small>
      {reason && <small class="reason">{sentence(reason)}</small>}
    </div>
  );
}
