import type { ComponentChildren, ComponentType } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../board/board.tsx";
import { errorText } from "../board/error-text.ts";
import { useServices } from "../board/services.ts";
import { fetched } from "../platform/failure.ts";
import { fetchedComponent } from "../platform/fetched-component.tsx";
import { pauseTaps } from "../platform/taps.ts";
import { t } from "../platform/text.ts";
import { usePlay } from "./play.ts";

const Suggestion = fetchedComponent(async () => (await import("./suggestion.tsx")).Suggestion);

export function PlayScreen() {
  const { games, notices } = useServices();
  const play = usePlay();
  const view = play.game.view.value;
  const { xray } = games.settings.value;
  const [dialog, setDialog] = useState<ComponentChildren>(null);
  // The dialogs are fetched when first opened, to keep the first screen small.
  const openDialog = (loading: Promise<ComponentType<{ onClose(): void }>>) =>
    fetched(loading).then(
      (Dialog) => {
        pauseTaps();
        setDialog(<Dialog onClose={() => setDialog(null)} />);
      },
      (error: unknown) => notices.add({ text: errorText(error) }),
    );
  const openSettings = () => openDialog(import("./settings-dialog.tsx").then((part) => part.SettingsDialog));
  const openUnfinished = () => openDialog(import("./unfinished-dialog.tsx").then((part) => part.UnfinishedDialog));
  const openChallenge = () => openDialog(import("./challenge-dialog.tsx").then((part) => part.ChallengeDialog));
  const isFromFriend = play.game.saved.value?.isFromFriend;
  // An x-ray left on would show a friend's word at once.
  const isSecret = isFromFriend && view?.record.pool?.entries.length === 1;
  const isFresh =
    !view ||
    (view.status === "playing" &&
      view.guessed.length === 0 &&
      !xray &&
      !play.game.messages.current.value?.hintedLetter);
  return (
    <>
      <UnfinishedNotice onShowAll={openUnfinished} />
      <Board
        game={play.game}
        offersHelp
        xray={isSecret ? undefined : { isOn: xray, onChange: (isOn) => games.changeSettings({ xray: isOn }) }}
        heading={
          <button type="button" class="settings-button" onClick={openSettings}>
            <b>{t("Settings")}</b>{" "}
            {view && (
              <span>
                {t(
                  "{host, select, honest {honest host} sly {sly host} greedy {greedy host} perfect {perfect host} other {{host} host}}",
                  { host: view.record.host },
                )}
              </span>
            )}
          </button>
        }
        intro={
          <div class={isFresh ? "intro" : "visually-hidden"}>
            <h1>Evil Hangman</h1>
            <p>
              {view?.isWordFixed
                ? t("Guess the word, letter by letter: this host is the only one that does not cheat.")
                : t("Guess the word, if you can: the host cheats, and keeps switching it to dodge your letters.")}
            </p>
            {isFresh && !isFromFriend && (
              <button type="button" class="quiet" aria-haspopup="dialog" onClick={openChallenge}>
                {t("Challenge a friend")}
              </button>
            )}
          </div>
        }
        ending={
          <>
            <button type="button" aria-haspopup="dialog" onClick={openChallenge}>
              {isFromFriend ? t("Tell your friend") : t("Challenge a friend")}
            </button>
            <button type="button" class="primary" onClick={() => play.newGame()}>
              {t("New game")}
            </button>
            <Suggestion />
          </>
        }
      />
      {dialog}
    </>
  );
}

/** One line, however many games are set aside. */
function UnfinishedNotice({ onShowAll }: { onShowAll: () => void }) {
  const { games } = useServices();
  const play = usePlay();
  const unfinished = games.gamesSetAside();
  const count = unfinished.length;
  if (count === 0) return null;
  return (
    <div class="notice" role="status">
      <p>{t("{count, plural, one {You left a game unfinished.} other {You left # games unfinished.}}", { count })}</p>
      {count === 1 && (
        <button type="button" onClick={() => play.goBackTo(unfinished[0]!.id)}>
          {t("Go back to it")}
        </button>
      )}
      <button type="button" aria-haspopup="dialog" onClick={onShowAll}>
        {count === 1 ? t("More") : t("Show them")}
      </button>
    </div>
  );
}
