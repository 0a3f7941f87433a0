import { counted } from "../../basics/text.ts";
import { MOST_FOR_A_ROUND } from "../../sitting/round.ts";
import { useServices } from "../board/services.ts";
import { ClassLinks } from "../classroom/class-links.tsx";
import { roundsOfList } from "../classroom/round-store.ts";
import type { ListSummary } from "../engine/own-list.ts";
import { Title } from "../platform/title.tsx";
import { listAddress, roundAddress, shareAddress } from "./addresses.ts";
import { NewList } from "./new-list.tsx";
import { useOwnLists } from "./use-own-lists.ts";
import { SingleGamesButton } from "./ways-to-play.tsx";

export function MyListsScreen() {
  const summaries = useOwnLists().summaries.value;
  return (
    <div class="sheet two-columns">
      <div class="stack">
        <Title>Your own words</Title>
        <p class="lead">Paste a list, play it right through, or hand it to a class by one link.</p>
        <NewList />
      </div>
      <div class="stack">
        <ClassLinks />
        <section class="card stack" aria-labelledby="my-lists">
          <h2 id="my-lists">My lists</h2>
          {summaries?.length === 0 && <p class="lead">Your lists will appear here. They stay on this device.</p>}
          <ol class="my-lists">
            {summaries?.map((summary) => (
              <ListRow key={summary.id} summary={summary} />
            ))}
          </ol>
        </section>
      </div>
    </div>
  );
}

function ListRow({ summary: { id, name, size } }: { summary: ListSummary }) {
  const rounds = roundsOfList(useServices().games, id).filter((round) => round.played > 0);
  const played = rounds.find(({ group }) => group === undefined)?.played;
  return (
    <li>
      <div>
        <a href={listAddress(id)} dir="auto">
          {name}
        </a>
        <small>
          {counted(size, "entry", "entries")}
          {played ? `, ${played} played` : ""}
        </small>
        {rounds.map(
          ({ group, played }) =>
            group !== undefined && (
              <a key={group} class="group-round" href={roundAddress(id, group)}>
                <bdi>{group}</bdi>: {played} played
              </a>
            ),
        )}
      </div>
      {played || size <= MOST_FOR_A_ROUND ? (
        <a class="button" href={roundAddress(id)}>
          {played ? "Go on" : "Play"} <span class="visually-hidden">{name}</span>
        </a>
      ) : (
        <SingleGamesButton id={id}>
          Play <span class="visually-hidden">{name}</span>
        </SingleGamesButton>
      )}
      <a class="button" href={shareAddress(id)}>
        Class link <span class="visually-hidden">for {name}</span>
      </a>
    </li>
  );
}
