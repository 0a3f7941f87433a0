import { dayBefore } from "../../analysis/calendar.ts";
import { useServices } from "../board/services.ts";
import { t } from "../platform/text.ts";
import { useModal } from "../platform/use-modal.ts";
import { storageKeyOfDay } from "./dailies.ts";
import { formatDay } from "./wording.ts";

const DAYS_LISTED = 14;

/** A dialog with links to the last puzzles, and a field for any earlier day. */
export function PastDays({ today, onClose }: { today: string; onClose: () => void }) {
  const { games } = useServices();
  const dialog = useModal();
  const close = () => dialog.current?.close();
  const days = Array.from({ length: DAYS_LISTED }, (_, index) => {
    const date = dayBefore(today, index + 1);
    return { date, status: games.game(storageKeyOfDay(games, date, today))?.status };
  });
  const openTypedDay = ({ currentTarget }: { currentTarget: HTMLFormElement }) => {
    location.hash = `#/daily/${new FormData(currentTarget).get("date")}`;
  };
  return (
    <dialog ref={dialog} onClose={onClose} aria-labelledby="days-title">
      <form method="dialog" onSubmit={openTypedDay}>
        <h2 id="days-title">{t("Past days")}</h2>
        <p class="lead">{t("For practice: they do not count for the streak.")}</p>
        <ol class="days">
          {days.map(({ date, status }) => (
            <li key={date}>
              <a href={`#/daily/${date}`} class={status} onClick={close}>
                <b>{formatDay(date, { weekday: "short", month: "short", day: "numeric" })}</b>{" "}
                {status && <small>{t("{status, select, won {won} lost {lost} other {opened}}", { status })}</small>}
              </a>
            </li>
          ))}
        </ol>
        <label class="field">
          {t("Another day")}
          <input type="date" name="date" required max={today} />
        </label>
        <div class="actions">
          <button type="button" onClick={close}>
            {t("Close")}
          </button>
          <button type="submit" class="primary">
            {t("Play that day")}
          </button>
        </div>
      </form>
    </dialog>
  );
}
