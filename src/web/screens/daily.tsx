import { streak } from "../../analysis/calendar.ts";
import type { GameRecord } from "../../game/record.ts";
import { Board } from "../components/board.tsx";
import { CopyButton } from "../components/copy-button.tsx";
import { useApp } from "../state/app.ts";
import { useAnswer } from "../state/use-answer.ts";
import { useDaily } from "../state/use-daily.ts";

export function DailyScreen() {
  const app = useApp();
  const { date, game } = useDaily();
  const view = game.view.value;
  const days = streak(date, (day) => app.device.game(`daily/${day}`)?.status);
  return (
    <Board
      game={game}
      heading={
        <div class="daily-heading">
          <h1>Daily puzzle</h1>
          <p>
            {date} · streak {days}
          </p>
        </div>
      }
      ending={view && <DailyResult date={date} record={view.record} />}
    />
  );
}

function DailyResult({ date, record }: { date: string; record: GameRecord }) {
  const result = useAnswer((service) => service.dailyResult(date, record), [date, record]).value;
  if (!result) return null;
  return (
    <>
      <CopyButton label="Copy result" text={result} />
      <p class="daily-result">{result}</p>
    </>
  );
}
