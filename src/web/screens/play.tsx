import { useState } from "preact/hooks";
import { Board } from "../components/board.tsx";
import { SettingsDialog } from "../components/settings-dialog.tsx";
import { useApp } from "../state/app.ts";

export function PlayScreen() {
  const app = useApp();
  const view = app.game.view.value;
  const [showsSettings, setShowsSettings] = useState(false);
  return (
    <>
      <h1 class="visually-hidden">Play Evil Hangman</h1>
      <Board
        game={app.game}
        offersHelp
        xray={{ isOn: app.settings.value.xray, onChange: (xray) => app.change({ xray }) }}
        heading={
          <button type="button" class="settings-button" onClick={() => setShowsSettings(true)}>
            <b>Settings</b> {view && <span>{view.record.host} host</span>}
          </button>
        }
        ending={
          <button type="button" class="primary" onClick={() => app.newGame()}>
            New game
          </button>
        }
      />
      {showsSettings && <SettingsDialog onClose={() => setShowsSettings(false)} />}
    </>
  );
}
