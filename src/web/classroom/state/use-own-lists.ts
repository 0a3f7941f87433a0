import { useApp } from "../../state/app.ts";
import { type OwnLists, ownListsOf } from "./own-lists.ts";

export function useOwnLists(): OwnLists {
  return ownListsOf(useApp());
}
