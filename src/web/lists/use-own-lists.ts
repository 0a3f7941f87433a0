import { useApp } from "../play/play.ts";
import { type OwnLists, ownListsOf } from "./own-lists.ts";

export function useOwnLists(): OwnLists {
  return ownListsOf(useApp());
}
