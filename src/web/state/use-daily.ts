import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { localDate } from "../../analysis/calendar.ts";
import { isSameGame } from "../storage/formats.ts";
import { type App, useApp } from "./app.ts";
import { LiveGame } from "./live-game.ts";

/** The day's puzzle, kept in step with other tabs. One begun before midnight can be finished after it. */
export function useDaily(): { date: string; game: LiveGame } {
  const app = useApp();
  const [date, setDate] = useState(() => localDate(new Date()));
  const game = useMemo(() => {
    const daily = new LiveGame(app.engine, {
      save: (saved) => app.device.saveDaily(date, saved),
      fail: (error) => app.notices.addError(error),
    });
    load(daily, date, app);
    return daily;
  }, [app, date]);

  useLayoutEffect(() => {
    const followOtherTabs = () => {
      const saved = app.device.daily(date);
      if (saved && !isSameGame(saved.record, game.view.peek()?.record)) load(game, date, app);
    };
    const turnTheDay = () => {
      const view = game.view.peek();
      if (view?.status !== "playing" || !view.last) setDate(localDate(new Date()));
    };
    const listening = new AbortController();
    addEventListener("storage", followOtherTabs, listening);
    addEventListener("focus", turnTheDay, listening);
    document.addEventListener("visibilitychange", turnTheDay, listening);
    return () => listening.abort();
  }, [app, date, game]);

  return { date, game };
}

function load(game: LiveGame, date: string, { device }: App): void {
  game.replace(async (ask) => {
    const saved = device.daily(date);
    return { view: await ask((service) => (saved ? service.show(saved.record) : service.daily(date))), helped: false };
  });
}
