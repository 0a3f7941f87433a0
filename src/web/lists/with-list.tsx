import type { JSX } from "preact";
import type { OwnList } from "../engine/own-list.ts";
import { Title } from "../platform/title.tsx";
import { MY_LISTS } from "./addresses.ts";
import { type OpenList, useOpenList } from "./open-list.ts";

/** Shows its child once the list is loaded, and for as long as it exists. */
export function WithList({ id, children }: { id: string; children: (list: OwnList, open: OpenList) => JSX.Element }) {
  const open = useOpenList(id);
  const list = open.list.value;
  if (list) return children(list, open);
  if (!open.isGone.value) return null;
  return (
    <div class="sheet narrow">
      <Title>This list is not on this device</Title>
      <p>It was deleted, or is kept in another browser. Only a list’s class link opens on other devices.</p>
      <a href={MY_LISTS}>My lists</a>
    </div>
  );
}
