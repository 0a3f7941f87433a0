import type { Escape } from "../../analysis/escape.ts";
import type { ReviewedMove } from "../../analysis/review.ts";
import { counted, countedMisses, grouped } from "../../basics/text.ts";
import { parText } from "../../wording/par.ts";
import { BrokenLink } from "../components/broken-link.tsx";
import { CopyButton } from "../components/copy-button.tsx";
import { ReviewCharts } from "../components/review-chart.tsx";
import { Waiting } from "../components/thinking-bar.tsx";
import { SmallPattern } from "../components/word.tsx";
import { unpackRecord } from "../share-link.ts";
import { useApp } from "../state/app.ts";
import { goToGame } from "../state/route.ts";
import { useAnswer } from "../state/use-answer.ts";
import { capital, messageOf } from "../wording.ts";
import "../styles/review.css";

const VERDICT_MARKS = { best: "✓", slip: "?", blunder: "??" };

/** A review's address is its share link, so the page is the same for the player and for a friend. */
export function ReviewScreen({ rest }: { rest: string }) {
  const [payload = ""] = rest.split("/");
  return <LinkedReview key={payload} payload={payload} />;
}

function LinkedReview({ payload }: { payload: string }) {
  const app = useApp();
  const pending = useAnswer(async (service) => service.analysis.review(await unpackRecord(payload)), [payload]);
  const findings = pending.value;
  if (pending.error) return <BrokenLink cause={messageOf(pending.error)} />;
  if (!findings || "neededList" in findings) {
    return (
      <div class="sheet">
        <h1>Review</h1>
        {findings ? <ListNeeded name={findings.neededList} /> : <Waiting pending={pending} />}
      </div>
    );
  }

  const { view, moves, summary } = findings;
  const { record } = view;
  const tryAgain = (move: number) => {
    app.tryAgain(record, move);
    goToGame();
  };
  return (
    <div class="sheet review">
      <div class="sheet-top">
        <div>
          <h1>Review{view.word && <span class="subject">{view.word}</span>}</h1>
          <p class="lead">
            {counted(record.length, "letter")} · {countedMisses(record.misses)} · {record.host} host ·{" "}
            {record.words.name}
          </p>
        </div>
        <div class="actions">
          <button
            type="button"
            onClick={() => {
              app.newGame();
              goToGame();
            }}
          >
            New game
          </button>
          <CopyButton label="Copy link" text={location.href} />
        </div>
      </div>
      <section class="card summary" aria-label="Summary">
        {summary.map((text) => (
          <p key={text}>{text}</p>
        ))}
        {findings.escape?.outcome === "found" && <EscapeLine line={findings.escape} onTry={tryAgain} />}
      </section>
      {moves.length > 0 && (
        <>
          <ReviewCharts moves={moves} />
          <p class="lead">
            Par is the fewest misses that perfect play can guarantee. A win is certain while par is below the misses
            left.
          </p>
          <h2>Move by move</h2>
          <ol class="moves">
            {moves.map((move, index) => (
              <MoveRow
                key={move.letter}
                move={move}
                number={index + 1}
                locale={record.words.locale}
                onTry={() => tryAgain(index)}
              />
            ))}
          </ol>
        </>
      )}
    </div>
  );
}

function EscapeLine({ line, onTry }: { line: Extract<Escape, { outcome: "found" }>; onTry: (move: number) => void }) {
  return (
    <div class="escape">
      <ol aria-label="The escape">
        {line.guesses.map((letter) => (
          <li key={letter}>{letter}</li>
        ))}
      </ol>
      <button type="button" onClick={() => onTry(line.afterMoves)}>
        Try the escape
      </button>
    </div>
  );
}

function MoveRow({
  move,
  number,
  locale,
  onTry,
}: {
  move: ReviewedMove;
  number: number;
  locale: string;
  onTry: () => void;
}) {
  const [better] = move.best;
  return (
    <li class={move.verdict}>
      <span class="move-number" aria-hidden="true">
        {number}
      </span>
      <span class={`key ${move.miss ? "miss" : "hit"}`}>{capital(move.letter, locale)}</span>
      <div class="move-answer">
        <SmallPattern pattern={move.pattern} marked={move.letter} />
        <small>
          {move.miss ? "miss" : "hit"}
          {move.answerUnproven && " (unproven)"} · {grouped(move.poolBefore)} → {counted(move.poolSize, "word")}
          {move.dodged && (
            <>
              {" · dodged "}
              <i>{move.dodged}</i>
            </>
          )}
        </small>
      </div>
      <div class="move-verdict">
        <b>
          <span aria-hidden="true">{VERDICT_MARKS[move.verdict]}</span> {move.verdict}
          {!move.verdictProven && " (unproven)"}
        </b>
        <small>
          par {parText(move)}
          {move.verdict !== "best" && better && ` · better: ${capital(better, locale)}`}
        </small>
      </div>
      <button type="button" class="quiet" aria-label={`Try again from here, move ${number}`} onClick={onTry}>
        Try again from here
      </button>
    </li>
  );
}

function ListNeeded({ name }: { name: string }) {
  return (
    <p class="card">
      This game was played on a private word list, <b>{name}</b>, and the link does not carry it. Add the same list
      under <a href="#/words">Words</a>, then open the link again.
    </p>
  );
}
