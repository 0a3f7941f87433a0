import "../lists/lists.css";
import { ShareScreen } from "../classroom/share-screen.tsx";
import { groupOf } from "../lists/addresses.ts";
import { ListScreen } from "../lists/list-screen.tsx";
import { MyListsScreen } from "../lists/my-lists-screen.tsx";
import { WithList } from "../lists/with-list.tsx";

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
