import { useLayoutEffect, useState } from "preact/hooks";
import { localDate } from "../../analysis/calendar.ts";
import { isUnderWay } from "../storage/formats.ts";
import type { LiveGame } from "./live-game.ts";
import { useLiveGame } from "./use-live-game.ts";

/** The day's puzzle. One begun before midnight can be finished after it. */
export function useDaily(): { date: string; game: LiveGame } {
  const [date, setDate] = useState(() => localDate(new Date()));
  const game = useLiveGame(`daily/${date}`, (service) => service.daily(date));

  useLayoutEffect(() => {
    const turnTheDay = () => isUnderWay(game.saved.peek()) || setDate(localDate(new Date()));
    const listening = new AbortController();
    addEventListener("focus", turnTheDay, listening);
    document.addEventListener("visibilitychange", turnTheDay, listening);
    return () => listening.abort();
  }, [game]);

  return { date, game };
}
