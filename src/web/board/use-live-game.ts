import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Request } from "../platform/worker-client.ts";
import type { Opening } from "../engine/views.ts";
import { useApp } from "../play/play.ts";
import { LiveGame, type LiveGameHooks } from "./live-game.ts";

/** The game under a storage key, for as long as a screen shows it. `first` and the hooks are taken anew only with the key. */
export function useLiveGame(key: string, first: Request<Opening>, hooks?: LiveGameHooks): LiveGame {
  const app = useApp();
  const game = useMemo(() => new LiveGame(app, key, hooks), [app, key]);
  useLayoutEffect(() => game.open(first), [game]);
  return game;
}
