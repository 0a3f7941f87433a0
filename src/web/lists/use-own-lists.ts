import { useServices } from "../board/services.ts";
import { usePlay } from "../play/play.ts";
import { type OwnLists, ownListsOf } from "./own-lists.ts";

export function useOwnLists(): OwnLists {
  const play = usePlay();
  return Object.assign(ownListsOf(useServices()), { onGameOrphaned: () => play.newGame() });
}
