import { useMemo, useState } from "preact/hooks";
import { dayBefore, isDate } from "../../analysis/calendar.ts";
import type { GameRecord } from "../../game/record.ts";
import { Board } from "../board/board.tsx";
import { BrokenLink } from "../board/broken-link.tsx";
import { useServices } from "../board/services.ts";
import { useLiveGame } from "../board/use-live-game.ts";
import { CopyButton } from "../platform/copy-button.tsx";
import { useAnswer } from "../platform/use-answer.ts";
import { useModal } from "../platform/use-modal.ts";
import { dailyPlace, dailyStreak, dayToPlay } from "./dailies.ts";
import { useToday } from "./use-today.ts";
import "./daily.css";

const DAYS_LISTED = 14;

/** `#/daily` is the puzzle to play now, and `#/daily/DATE` that of any day up to today. */
export function DailyScreen({ rest: asked }: { rest: string }) {
  const { games } = useServices();
  const today = useToday();
  // Settled on arrival: neither midnight nor the last move takes the puzzle from under the player.
  const date = useMemo(() => (asked && asked <= today ? asked : dayToPlay(games, today)), [asked]);
  if (asked && !isDate(asked)) return <BrokenLink cause="it names no day" />;
  return (
    <>
      {asked > today && <p class="notice">The puzzle of {asked} is not out yet where you are.</p>}
      <Daily key={date} date={date} today={today} />
    </>
  );
}

function Daily({ date, today }: { date: string; today: string }) {
  const { games } = useServices();
  const [{ key, counts }] = useState(() => dailyPlace(games, date, today));
  const game = useLiveGame(key, (service) => service.daily(date));
  const view = game.view.value;
  const [showsDays, setShowsDays] = useState(false);
  return (
    <>
      {date !== today && (
        <div class="notice" role="status">
          <p>
            {counts ? "There is a newer puzzle." : "A past day does not count for the streak."}
            {counts && view?.status === "playing" && " This one still counts."}
          </p>
          <a href={`#/daily/${today}`}>Today’s puzzle</a>
        </div>
      )}
      <Board
        game={game}
        heading={
          <div class="daily-heading">
            <h1>Daily puzzle</h1>
            <p>
              {date} · streak {dailyStreak(games, today)}
            </p>
            <button type="button" class="quiet" onClick={() => setShowsDays(true)}>
              Past days
            </button>
          </div>
        }
        ending={view && <DailyResult date={date} record={view.record} />}
      />
      {showsDays && <PastDays today={today} onClose={() => setShowsDays(false)} />}
    </>
  );
}

function DailyResult({ date, record }: { date: string; record: GameRecord }) {
  const result = useAnswer(useServices().engine, (service) => service.dailyResult(date, record), [date, record]).value;
  if (!result) return null;
  return (
    <>
      <CopyButton label="Copy result" text={`${result} ${location.origin}${location.pathname}#/daily/${date}`} />
      <p class="daily-result">{result}</p>
    </>
  );
}

function PastDays({ today, onClose }: { today: string; onClose: () => void }) {
  const { games } = useServices();
  const dialog = useModal();
  const close = () => dialog.current?.close();
  const dates = Array.from({ length: DAYS_LISTED }, (_, back) => dayBefore(today, back + 1));
  const outcome = (date: string) => games.game(dailyPlace(games, date, today).key)?.status;
  const open = ({ currentTarget }: { currentTarget: HTMLFormElement }) => {
    location.hash = `#/daily/${new FormData(currentTarget).get("date")}`;
  };
  return (
    <dialog ref={dialog} onClose={onClose} aria-labelledby="days-title">
      <form method="dialog" onSubmit={open}>
        <h2 id="days-title">Past days</h2>
        <p class="lead">For practice: they do not count for the streak.</p>
        <ol class="days">
          {dates.map((date) => (
            <li key={date}>
              <a href={`#/daily/${date}`} class={outcome(date)} onClick={close}>
                <b>{dayName(date)}</b> <small>{outcome(date) === "playing" ? "opened" : outcome(date)}</small>
              </a>
            </li>
          ))}
        </ol>
        <label class="field">
          Another day
          <input type="date" name="date" required max={today} />
        </label>
        <div class="actions">
          <button type="button" onClick={close}>
            Close
          </button>
          <button type="submit" class="primary">
            Play that day
          </button>
        </div>
      </form>
    </dialog>
  );
}

function dayName(date: string): string {
  return new Date(date).toLocaleDateString("en", { weekday: "short", month: "short", day: "numeric", timeZone: "UTC" });
}
