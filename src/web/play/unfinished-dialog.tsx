import { useEffect, useState } from "preact/hooks";
import { BLANK } from "../../words/pattern.ts";
import { hostName } from "../board/choices.ts";
import type { SavedGame } from "../board/formats.ts";
import { useServices } from "../board/services.ts";
import { SmallPattern } from "../board/word.tsx";
import { capital } from "../board/wording.ts";
import { t } from "../platform/text.ts";
import { useModal } from "../platform/use-modal.ts";
import { usePlay } from "./play.ts";

/** The games that were set aside, the latest first. */
export function UnfinishedDialog({ onClose }: { onClose: () => void }) {
  const play = usePlay();
  const games = useServices().games.gamesSetAside().toReversed();
  const dialog = useModal();
  const close = () => dialog.current?.close();
  useEffect(() => {
    if (games.length === 0) close();
  }, [games.length]);
  const goBackTo = (id: string) => {
    play.goBackTo(id);
    close();
  };
  return (
    <dialog ref={dialog} onClose={onClose} aria-labelledby="unfinished-title">
      <form method="dialog">
        <h2 id="unfinished-title">{t("Unfinished games")}</h2>
        <p>{t("Each is kept until you finish it or give it up. Giving up counts as a loss.")}</p>
        <ul class="unfinished-games">
          {games.map((game) => (
            <li key={game.id} class="notice">
              <Summary game={game} />
              <Buttons onGoBack={() => goBackTo(game.id)} onGiveUp={() => play.giveUpSetAside(game.id)} />
            </li>
          ))}
        </ul>
        <div class="actions">
          <button type="submit">{t("Close")}</button>
        </div>
      </form>
    </dialog>
  );
}

/** Giving up cannot be undone, so it is asked first. The focus stays on the last button, which never gives up. */
function Buttons({ onGoBack, onGiveUp }: { onGoBack: () => void; onGiveUp: () => void }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" onClick={isAsking ? onGiveUp : onGoBack}>
        {isAsking ? t("Yes, give up") : t("Go back to it")}
      </button>
      <button type="button" class={isAsking ? "primary" : undefined} onClick={() => setAsking(!isAsking)}>
        {isAsking ? t("No, keep it") : t("Give up")}
      </button>
    </>
  );
}

function Summary({ game: { record } }: { game: SavedGame }) {
  const letters = record.moves.map(({ letter }) => capital(letter, record.words.locale)).join(" ");
  return (
    <p>
      <SmallPattern pattern={record.moves.at(-1)?.pattern ?? BLANK} />
      <br />
      {t("Host: {host}. Guessed: {letters}", { host: hostName(record.host), letters })}
    </p>
  );
}
