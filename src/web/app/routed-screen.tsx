import { useEffect, useState } from "preact/hooks";
import { t } from "../platform/text.ts";
import type { Route, Screen } from "./routes.ts";

/** Shows a route's screen, which it first fetches if need be. */
export function RoutedScreen({ route, rest }: { route: Route; rest: string }) {
  const [fetched, setFetched] = useState<ReadonlyMap<Route, Screen>>(new Map());
  const Shown = "load" in route.screen ? fetched.get(route) : route.screen;

  useEffect(() => {
    if (Shown || !("load" in route.screen)) return;
    void route.screen
      .load()
      .catch(() => NotFetched)
      .then((screen) => setFetched((known) => new Map(known).set(route, screen)));
  }, [route, Shown]);

  return Shown ? <Shown rest={rest} /> : null;
}

/** A browser remembers a failed import, so trying again takes a reload. */
function NotFetched() {
  return (
    <div class="sheet narrow">
      <h1>{t("This screen could not be loaded")}</h1>
      <p role="alert">{t("Check the connection, then reload the page. Your game and scores are kept.")}</p>
      <div class="actions">
        <button type="button" class="primary" onClick={() => location.reload()}>
          {t("Reload")}
        </button>
      </div>
    </div>
  );
}
