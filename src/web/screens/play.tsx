import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../components/board.tsx";
import { SettingsDialog } from "../components/settings-dialog.tsx";
import { Xray } from "../components/xray.tsx";
import { useApp } from "../state/app.ts";

export function PlayScreen() {
  const app = useApp();
  const { game } = app;
  const view = game.view.value;
  const { xray } = app.settings.value;
  const [showsSettings, setShowsSettings] = useState(false);
  const [pointed, setPointed] = useState<string | undefined>(undefined);

  useLayoutEffect(() => {
    if (xray) game.markHelped();
  }, [game, xray, view]);

  const xrayButton = (
    <button type="button" aria-pressed={xray} onClick={() => app.change({ xray: !xray })}>
      X-ray
    </button>
  );
  return (
    <div class={xray ? "play with-xray" : "play"}>
      <h1 class="visually-hidden">Play Evil Hangman</h1>
      <Board
        game={game}
        onPoint={xray ? setPointed : undefined}
        heading={
          <button type="button" class="settings-button" onClick={() => setShowsSettings(true)}>
            <b>Settings</b> {view && <span>{view.record.host} host</span>}
          </button>
        }
        tools={
          <>
            <button type="button" onClick={() => game.askForHint()}>
              Hint
            </button>
            <button type="button" aria-disabled={!view?.last} onClick={() => game.undo()}>
              Undo
            </button>
            {xrayButton}
            <button type="button" onClick={() => game.giveUp()}>
              Give up
            </button>
          </>
        }
        ending={
          <>
            {xrayButton}
            <button type="button" class="primary" onClick={() => app.newGame()}>
              New game
            </button>
          </>
        }
      />
      {xray && view && <Xray view={view} pointed={pointed} onPoint={setPointed} />}
      {showsSettings && <SettingsDialog onClose={() => setShowsSettings(false)} />}
    </div>
  );
}
