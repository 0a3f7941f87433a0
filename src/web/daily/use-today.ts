import { useEffect, useState } from "preact/hooks";
import { localDate } from "../../analysis/calendar.ts";

/** The date is checked this often. One timer set for midnight would be wrong after sleep or a change of time zone. */
const CHECK_MS = 10_000;

/** The date where the player is. The component is drawn again when it changes. */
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
