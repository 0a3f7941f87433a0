import "../classroom.css";
import { groupOf } from "../addresses.ts";
import { WithList } from "../components/with-list.tsx";
import { ListScreen } from "./list.tsx";
import { MyListsScreen } from "./my-lists.tsx";
import { ShareScreen } from "./share.tsx";

/** `#/words`, `#/words/ID` and `#/words/ID/share/GROUP`. */
export function WordsScreen({ rest }: { rest: string }) {
  const [id, part, group] = rest.split("/");
  if (!id) return <MyListsScreen />;
  return (
    <WithList key={id} id={id}>
      {(list, open) =>
        part === "share" ? (
          <ShareScreen list={list} open={open} group={groupOf(group)} />
        ) : (
          <ListScreen list={list} open={open} />
        )
      }
    </WithList>
  );
}
