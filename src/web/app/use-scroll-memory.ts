import { useLayoutEffect, useRef } from "preact/hooks";

/** Any of these means that the reader has moved on, and must not be pulled back. */
const TAKING_OVER = ["wheel", "pointerdown", "keydown"];

/**
 * Starts a new entry of the history at the top, and returns to an earlier one where it was left. The browser would
 * try that before the screen has its content, and land at the top.
 */
export function useScrollMemory(entry: string): void {
  const positions = useRef(new Map<string, number>());
  useLayoutEffect(() => {
    history.scrollRestoration = "manual";
    const left = new AbortController();
    const { signal } = left;
    // This comes before `hashchange`, so the old screen is still there.
    addEventListener("popstate", () => positions.current.set(entry, scrollY), { signal });
    scrollOnceTallEnough(positions.current.get(entry) ?? 0, signal);
    return () => left.abort();
  }, [entry]);
}

function scrollOnceTallEnough(top: number, signal: AbortSignal): void {
  const stop = () => growth.disconnect();
  const growth = new ResizeObserver(() => {
    scrollTo(0, top);
    if (Math.abs(scrollY - top) < 1) stop();
  });
  growth.observe(document.body);
  signal.addEventListener("abort", stop);
  for (const event of TAKING_OVER) addEventListener(event, stop, { signal, passive: true });
}
