import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../board/board.tsx";
import { nextStep } from "../board/ladder.ts";
import { useApp } from "./play.ts";

export function PlayScreen() {
  const app = useApp();
  const view = app.game.view.value;
  const { xray } = app.settings.value;
  const [dialog, setDialog] = useState<ComponentChildren>(null);
  // Fetched when first opened, to keep the first screen small.
  const openSettings = () =>
    import("./settings-dialog.tsx").then(
      ({ SettingsDialog }) => setDialog(<SettingsDialog onClose={() => setDialog(null)} />),
      () => app.notices.add({ text: "The settings could not be loaded. Check the connection, then reload the page." }),
    );
  const isFresh = !view || (view.status === "playing" && view.guessed.length === 0 && !xray && !app.game.hint.value);
  return (
    <>
      <GameSetAside />
      <Board
        game={app.game}
        offersHelp
        xray={{ isOn: xray, onChange: (isOn) => app.change({ xray: isOn }) }}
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
            <button type="button" class="primary" onClick={() => app.newGame()}>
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
  const app = useApp();
  const recent = app.device.recent();
  const step = nextStep(recent, app.settings.value.difficulty);
  if (!step || recent.at(-1)?.id !== app.game.saved.value?.id) return null;
  const take = () => {
    app.change(step.changes);
    app.newGame();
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
  const app = useApp();
  const game = app.device.gameSetAside();
  const shown = app.game.saved.value;
  if (!game || !shown || game.id === shown.id) return null;
  return (
    <div class="notice" role="status">
      <p>You left a game unfinished.</p>
      <button type="button" onClick={() => app.goBackTo(game)}>
        Go back to it
      </button>
      <button type="button" onClick={() => app.device.setAside(undefined)}>
        OK
      </button>
    </div>
  );
}
