import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../board/board.tsx";
import { useServices } from "../board/services.ts";
import { nextStep } from "./next-step.ts";
import { usePlay } from "./play.ts";

export function PlayScreen() {
  const services = useServices();
  const play = usePlay();
  const view = play.game.view.value;
  const { xray } = services.games.settings.value;
  const [dialog, setDialog] = useState<ComponentChildren>(null);
  // Fetched when first opened, to keep the first screen small.
  const openSettings = () =>
    import("./settings-dialog.tsx").then(
      ({ SettingsDialog }) => setDialog(<SettingsDialog onClose={() => setDialog(null)} />),
      () =>
        services.notices.add({ text: "The settings could not be loaded. Check the connection, then reload the page." }),
    );
  const isFresh = !view || (view.status === "playing" && view.guessed.length === 0 && !xray && !play.game.hint.value);
  return (
    <>
      <GameSetAside />
      <Board
        game={play.game}
        offersHelp
        xray={{ isOn: xray, onChange: (isOn) => services.games.changeSettings({ xray: isOn }) }}
        heading={
          <button type="button" class="settings-button" onClick={openSettings}>
            <b>Settings</b> {view && <span>{view.record.host} host</span>}
          </button>
        }
        intro={
          <div class={isFresh ? "intro" : "visually-hidden"}>
            <h1>Evil Hangman</h1>
            <p>
              {view?.isWordFixed
                ? "Guess the word, letter by letter: this host is the only one that does not cheat."
                : "Guess the word, if you can: the host cheats, and keeps switching it to dodge your letters."}
            </p>
          </div>
        }
        ending={
          <>
            <button type="button" class="primary" onClick={() => play.newGame()}>
              New game
            </button>
            <Suggestion />
          </>
        }
      />
      {dialog}
    </>
  );
}

function Suggestion() {
  const services = useServices();
  const play = usePlay();
  const recent = services.games.recent();
  const step = nextStep(recent, services.games.settings.value.difficulty);
  if (!step || recent.at(-1)?.id !== play.game.saved.value?.id) return null;
  const take = () => {
    services.games.changeSettings(step.changes);
    play.newGame();
  };
  return (
    <p class="suggestion">
      {step.reason}
      <button type="button" class="quiet" onClick={take}>
        {step.label}
      </button>
    </p>
  );
}

/** The undo for whatever put a new game in the place of one under way. */
function GameSetAside() {
  const services = useServices();
  const play = usePlay();
  const game = services.games.gameSetAside();
  const shown = play.game.saved.value;
  if (!game || !shown || game.id === shown.id) return null;
  return (
    <div class="notice" role="status">
      <p>You left a game unfinished.</p>
      <button type="button" onClick={() => play.goBackTo(game)}>
        Go back to it
      </button>
      <button type="button" onClick={() => services.games.setAside(undefined)}>
        OK
      </button>
    </div>
  );
}
