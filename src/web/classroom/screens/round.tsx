import "../classroom.css";
import { useState } from "preact/hooks";
import { messageOf } from "../../wording.ts";
import { groupOf, listAddress } from "../addresses.ts";
import { NoRound, RoundPlay } from "../components/round-play.tsx";
import { RulesDialog } from "../components/rules-dialog.tsx";
import { WithList } from "../components/with-list.tsx";
import type { OpenList } from "../state/open-list.ts";
import { useDesk } from "../state/use-desk.ts";
import type { OwnList } from "../storage/formats.ts";
import { ownRoundName } from "../storage/rounds.ts";

/** `#/round/ID/GROUP`: a round on one of this device's lists. */
export function RoundScreen({ rest }: { rest: string }) {
  const [id = "", group] = rest.split("/");
  return (
    <WithList key={rest} id={id}>
      {(list, open) => <OwnRound list={list} open={open} group={groupOf(group)} />}
    </WithList>
  );
}

function OwnRound({ list, open, group }: { list: OwnList; open: OpenList; group: string | undefined }) {
  const [showsRules, setShowsRules] = useState(false);
  const { value, error } = useDesk(
    async (desk) => ({ lesson: await desk.lesson(list, group), revision: list.revision }),
    [list, group],
  );
  const toList = <a href={listAddress(list.id)}>Back to the list</a>;
  if (error !== undefined) return <NoRound cause={messageOf(error)}>{toList}</NoRound>;
  if (!value) return null;
  return (
    <>
      <RoundPlay
        key={value.revision}
        name={ownRoundName(list.id, group)}
        lesson={value.lesson}
        owner={{ toList, onRules: () => setShowsRules(true) }}
      />
      {showsRules && <RulesDialog list={list} open={open} onClose={() => setShowsRules(false)} />}
    </>
  );
}
