import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { countedMisses } from "../../basics/text.ts";
import type { GameView } from "../engine/views.ts";
import { remarkOn } from "../remarks.ts";
import { useApp } from "../state/app.ts";
import type { LiveGame } from "../state/live-game.ts";
import { useLetterKeys } from "../state/use-letter-keys.ts";
import type { Settings } from "../storage/formats.ts";
import { announcement, capital } from "../wording.ts";
import { Ending } from "./ending.tsx";
import { Keys } from "./keys.tsx";
import { Scene } from "./scene.tsx";
import { ThinkingBar } from "./thinking-bar.tsx";
import { Word } from "./word.tsx";
import { Xray } from "./xray.tsx";

const MOST_PIPS = 16;

interface BoardProps {
  readonly game: LiveGame;
  /** Shown above the drawing, beside the misses. */
  readonly heading: ComponentChildren;
  /** What follows Review at the game's end. */
  readonly ending: ComponentChildren;
  /** Offers Hint and Undo. */
  readonly offersHelp?: boolean;
  /** Offers the x-ray. */
  readonly xray?: { readonly isOn: boolean; onChange(isOn: boolean): void } | undefined;
  /** By default, the one in the device's settings. */
  readonly drawing?: Settings["drawing"] | undefined;
  readonly hidesClues?: boolean;
  /** The ending names no word but the answer, and has no Review: the rest of the list is still to be played. */
  readonly hidesOtherWords?: boolean;
}

export function Board({ game, heading, ending, offersHelp, xray, drawing, hidesOtherWords }: BoardProps) {
  const settings = useApp().settings.value;
  const [pointed, onPoint] = useState<string | undefined>(undefined);
  const view = game.view.value;
  const hint = game.hint.value;
  const thinking = game.thinking.value;
  const guess = useCallback((letter: string) => game.guess(letter), [game]);
  useLetterKeys(guess);
  const hintText = hint?.letter && `Guess ${capital(hint.letter, view?.record.words.locale)}: ${hint.reason}.`;

  // New game and Cancel vanish when pressed, and the keyboard's focus must not fall off the page with them.
  const board = useRef<HTMLElement>(null);
  const hasPassingButtons = thinking !== undefined || (view !== undefined && view.status !== "playing");
  useEffect(() => {
    if (!hasPassingButtons) return;
    return () => {
      if (document.activeElement === document.body) board.current?.focus({ preventScroll: true });
    };
  }, [hasPassingButtons]);

  useLayoutEffect(() => {
    if (xray?.isOn) game.markHelped();
  }, [game, xray?.isOn, view]);
  const xrayButton = xray && (
    <button type="button" aria-pressed={xray.isOn} onClick={() => xray.onChange(!xray.isOn)}>
      X-ray
    </button>
  );

  return (
    <div class={xray?.isOn ? "play with-xray" : "play"}>
      <section class="board" aria-label="Game" ref={board} tabIndex={-1}>
        <div class="board-top">
          {heading}
          {view && <Misses view={view} />}
        </div>
        <div class="stage">{view && <Scene view={view} drawing={drawing ?? settings.drawing} />}</div>
        <div class="speech">
          {thinking ? (
            <ThinkingBar thinking={thinking} onCancel={() => game.cancel()} />
          ) : hintText ? (
            <p class="hint-text">{hintText}</p>
          ) : (
            view && (
              <p class="remark" key={view.guessed.length}>
                “{remarkOn(view)}”
                {view.last?.unproven && <small> The search was cut short: this answer is unproven.</small>}
              </p>
            )
          )}
        </div>
        {view && <Word view={view} />}
        <div class={game.isSettling.value ? "controls settling" : "controls"}>
          {view?.status === "playing" && (
            <>
              <Keys view={view} hinted={hint?.letter} onGuess={guess} onPoint={onPoint} />
              <div class="tools">
                {offersHelp && (
                  <>
                    <button type="button" onClick={() => game.askForHint()}>
                      Hint
                    </button>
                    <button type="button" aria-disabled={!view.last} onClick={() => game.undo()}>
                      Undo
                    </button>
                  </>
                )}
                {xrayButton}
                <button type="button" onClick={() => game.giveUp()}>
                  Give up
                </button>
              </div>
            </>
          )}
          {view && view.status !== "playing" && (
            <Ending view={view} hidesOtherWords={hidesOtherWords}>
              {xrayButton}
              {ending}
            </Ending>
          )}
        </div>
        <p class="visually-hidden" role="status">
          {hintText || (view && announcement(view))}
        </p>
      </section>
      {xray?.isOn && view && <Xray view={view} pointed={pointed} onPoint={onPoint} />}
    </div>
  );
}

function Misses({ view: { missesLeft, record } }: { view: GameView }) {
  return (
    <p class={missesLeft <= 2 ? "misses few" : "misses"}>
      <span>{countedMisses(missesLeft)} left</span>
      {record.misses <= MOST_PIPS && (
        <span class="pips" aria-hidden="true">
          {Array.from({ length: record.misses }, (_, pip) => (
            <i key={pip} class={pip < missesLeft ? undefined : "spent"} />
          ))}
        </span>
      )}
    </p>
  );
}
