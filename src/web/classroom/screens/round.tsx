import "../classroom.css";
import { messageOf } from "../../wording.ts";
import { groupOf, listAddress } from "../addresses.ts";
import { NoRound, RoundPlay } from "../components/round-play.tsx";
import { WithList } from "../components/with-list.tsx";
import { useDesk } from "../state/use-desk.ts";
import type { OwnList } from "../storage/formats.ts";
import { ownRoundName } from "../storage/rounds.ts";

/** `#/round/ID/GROUP`: a round on one of this device's lists. */
export function RoundScreen({ rest }: { rest: string }) {
  const [id = "", group] = rest.split("/");
  return (
    <WithList key={rest} id={id}>
      {(list) => <OwnRound key={list.revision} list={list} group={groupOf(group)} />}
    </WithList>
  );
}

function OwnRound({ list, group }: { list: OwnList; group: string | undefined }) {
  const { value: lesson, error } = useDesk((desk) => desk.lesson(list, group), [list, group]);
  const wayBack = <a href={listAddress(list.id)}>The list and its rules</a>;
  if (error !== undefined) return <NoRound cause={messageOf(error)}>{wayBack}</NoRound>;
  return lesson ? <RoundPlay name={ownRoundName(list.id, group)} lesson={lesson} isOwn wayBack={wayBack} /> : null;
}
