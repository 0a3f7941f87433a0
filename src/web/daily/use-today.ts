import { useEffect, useState } from "preact/hooks";
import { localDate } from "../../analysis/calendar.ts";

/** A timer set for midnight would be thrown out by sleep, or by a change of time zone. */
const CHECK_MS = 10_000;

/** The player's date, which turns while the page is open. */
export function useToday(): string {
  const [today, setToday] = useState(() => localDate(new Date()));
  useEffect(() => {
    const check = () => setToday(localDate(new Date()));
    const timer = setInterval(check, CHECK_MS);
    const listening = new AbortController();
    addEventListener("focus", check, listening);
    document.addEventListener("visibilitychange", check, listening);
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, []);
  return today;
}
