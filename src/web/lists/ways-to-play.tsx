import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { MOST_FOR_A_ROUND } from "../../sitting/round.ts";
import { useServices } from "../board/services.ts";
import type { OwnList } from "../engine/own-list.ts";
import { goToGame } from "../platform/address.ts";
import { usePlay } from "../play/play.ts";
import { roundAddress, shareAddress } from "./addresses.ts";
import { GroupField } from "./group-field.tsx";
import type { OpenList } from "./open-list.ts";
import { RulesButton } from "./rules-dialog.tsx";

/** A short list is something to get through, so a round comes first. A dictionary is for single games. */
export function WaysToPlay({ list, open, groups }: { list: OwnList; open: OpenList; groups: readonly string[] }) {
  const [chosen, setGroup] = useState<string | undefined>(undefined);
  const group = groups.find((each) => each === chosen);
  const isRoundFirst = list.entries.length <= MOST_FOR_A_ROUND || group !== undefined;
  const singleGames = (
    <SingleGamesButton id={list.id} class={isRoundFirst ? "quiet" : "primary"}>
      Play single games
    </SingleGamesButton>
  );
  return (
    <div class="actions ways-to-play">
      {!isRoundFirst && singleGames}
      <a class={isRoundFirst ? "button primary" : "button"} href={roundAddress(list.id, group)}>
        Play a round
      </a>
      <a class={isRoundFirst ? "button primary" : "button"} href={shareAddress(list.id, group)}>
        Class link
      </a>
      <RulesButton list={list} open={open} />
      <GroupField groups={groups} value={group} onChange={setGroup} />
      {isRoundFirst && group === undefined && singleGames}
    </div>
  );
}

/** Makes it the list of the Play screen. */
export function SingleGamesButton({ id, ...button }: { id: string; class?: string; children: ComponentChildren }) {
  const services = useServices();
  const play = usePlay();
  const start = () => {
    services.games.changeSettings({ list: id });
    play.newGame();
    goToGame();
  };
  return <button type="button" onClick={start} {...button} />;
}
