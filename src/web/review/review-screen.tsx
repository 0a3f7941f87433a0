import { counted, countedMisses } from "../../basics/text.ts";
import { PAR_EXPLAINED } from "../../wording/review.ts";
import { summaryParts } from "../../wording/summary.ts";
import { BrokenLink } from "../board/broken-link.tsx";
import { useServices } from "../board/services.ts";
import { isOwnGame, unpackRecord } from "../board/share-link.ts";
import { capital, messageOf, sentence } from "../board/wording.ts";
import { roundWithGame } from "../classroom/round-store.ts";
import type { ReviewView } from "../engine/reviewing.ts";
import { roundAddress } from "../lists/addresses.ts";
import { goToGame } from "../platform/address.ts";
import { CopyButton } from "../platform/copy-button.tsx";
import { isRefusal } from "../platform/failure.ts";
import { Waiting } from "../platform/thinking-bar.tsx";
import { useAnswer } from "../platform/use-answer.ts";
import { type RetryOptions, usePlay } from "../play/play.ts";
import { ReviewCharts } from "./review-chart.tsx";
import { ReviewMoves } from "./review-moves.tsx";
import "./review.css";

/** A review's address is its share link. */
export function ReviewScreen({ rest }: { rest: string }) {
  const [payload = ""] = rest.split("/");
  return <LinkedReview key={payload} payload={payload} />;
}

function LinkedReview({ payload }: { payload: string }) {
  const pending = useAnswer(
    useServices().engine,
    async (service) => service.analysis.review(await unpackRecord(payload)),
    [payload],
  );
  const { value: answer, error } = pending;
  if (answer && "story" in answer) return <Review {...answer} />;
  if (isRefusal(error)) return <BrokenLink cause={messageOf(error)} />;
  return (
    <div class="sheet review">
      <h1>Review</h1>
      {answer && (
        <p class="card">
          This game was played on a private word list, <b>{answer.neededList}</b>, and the link does not carry it. Add
          the same list under <a href="#/words">Words</a>, then open the link again.
        </p>
      )}
      {error !== undefined && (
        <p class="problem" role="alert">
          {sentence(messageOf(error))}
        </p>
      )}
      <Waiting pending={pending} />
    </div>
  );
}

function Review({ story, view, notice, canBePlayed, date }: ReviewView) {
  const services = useServices();
  const play = usePlay();
  const { record } = view;
  const { locale } = record.words;
  const isOwn = isOwnGame(record, services.games.storage);
  const round = roundWithGame(services.games, record.seed);
  const told = summaryParts(story, isOwn ? "You" : "The player");
  const turning = story.guarantee.kind === "lost" ? story.guarantee.move.number : undefined;
  const line = story.findings.escape;
  const playFrom = (move: number, options?: RetryOptions) => {
    play.tryAgain(record, move, options);
    goToGame();
  };
  const playSame = () => (date ? location.assign(`#/daily/${date}`) : playFrom(0, { helped: false }));
  const newGame = () => {
    play.newGame();
    goToGame();
  };

  return (
    <div class="sheet review">
      <div class="sheet-top">
        <div>
          <h1>
            Review{" "}
            {isOwn && view.word && (
              <span class="subject" dir="auto">
                {view.word}
              </span>
            )}
          </h1>
          <p class="lead">{factsOf({ story, view, date }).join(" · ")}</p>
        </div>
        {isOwn && (
          <div class="actions">
            {round ? (
              <a class="button" href={roundAddress(round.id, round.group)}>
                Back to the round
              </a>
            ) : (
              <button type="button" onClick={newGame}>
                New game
              </button>
            )}
            <CopyButton label="Copy link" text={location.href} />
          </div>
        )}
      </div>
      {notice && <p class="notice">{sentence(notice)}</p>}
      {!isOwn && canBePlayed && <Invitation isWordFixed={view.isWordFixed} onAccept={playSame} />}
      <section class="card summary" aria-labelledby="headline">
        <h2 id="headline">{told.result}</h2>
        {told.turningPoint && <p>{told.turningPoint}</p>}
        {told.wayOut && <p>{told.wayOut}</p>}
        {line?.outcome === "found" && (
          <div class="escape">
            <ol aria-label="The escape">
              {line.guesses.map((letter) => (
                <li key={letter}>{capital(letter, locale)}</li>
              ))}
            </ol>
            <button type="button" onClick={() => playFrom(line.afterMoves, { line: line.guesses })}>
              Try the escape
            </button>
          </div>
        )}
      </section>
      {story.moves.length > 0 && (
        <>
          <p class="lead">{PAR_EXPLAINED}</p>
          <ReviewCharts moves={story.moves} turning={turning} locale={locale} />
          <div>
            <h2>Move by move</h2>
            <p class="lead">{told.accuracy}</p>
          </div>
          <ReviewMoves
            moves={story.moves}
            turning={turning}
            locale={locale}
            retry={canBePlayed ? { label: isOwn ? "Try again from here" : "Play from here", run: playFrom } : undefined}
          />
        </>
      )}
    </div>
  );
}

function Invitation({ isWordFixed, onAccept }: { isWordFixed: boolean; onAccept: () => void }) {
  return (
    <section class="card invitation" aria-labelledby="invitation">
      <div>
        <h2 id="invitation">Someone has shared a game of hangman</h2>
        <p>
          {isWordFixed
            ? "The host has one word in mind."
            : "The host cheats: it changes its word to dodge your guesses."}{" "}
          See how you do, before the review below gives it away.
        </p>
      </div>
      <button type="button" class="primary" onClick={onAccept}>
        Try the same game
      </button>
    </section>
  );
}

function factsOf({ story, view: { record }, date }: Pick<ReviewView, "story" | "view" | "date">): string[] {
  const { length, givenMoves, host, words } = record;
  return [
    ...(date ? [`Daily puzzle of ${date}`] : []),
    counted(length, "letter"),
    ...(givenMoves ? [`${counted(givenMoves, "guess", "guesses")} given`] : []),
    `${countedMisses(story.missesAllowed)} allowed, ${story.missesMade} made`,
    `${host} host`,
    words.name,
  ];
}
