import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { countedMisses } from "../../basics/text.ts";
import type { GameView } from "../engine/views.ts";
import { NotFetchedError } from "../platform/failure.ts";
import { fetchedComponent } from "../platform/fetched-component.tsx";
import { FullScreenButton } from "../platform/full-screen-button.tsx";
import { ThinkingBar } from "../platform/thinking-bar.tsx";
import { Controls } from "./controls.tsx";
import { Ending } from "./ending.tsx";
import { errorText } from "./error-text.ts";
import type { Settings } from "./formats.ts";
import type { LiveGame } from "./live-game.ts";
import { Notes } from "./notes.tsx";
import { PuzzleWords } from "./puzzle-words.tsx";
import { remarkOn } from "./remarks.ts";
import { Scene } from "./scene.tsx";
import { useServices } from "./services.ts";
import { Word } from "./word.tsx";
import { announcement, capital } from "./wording.ts";

const MOST_PIPS = 16;

const Xray = fetchedComponent(
  async () => (await import("./xray.tsx")).Xray,
  () => <p class="panel problem">{errorText(new NotFetchedError())}</p>,
);

interface BoardProps {
  readonly game: LiveGame;
  /** Shown at the top, beside the misses. */
  readonly heading: ComponentChildren;
  /** Shown between that and the drawing. */
  readonly intro?: ComponentChildren;
  /** What follows Review at the game's end. */
  readonly ending: ComponentChildren;
  /** Offers Hint and Undo. */
  readonly offersHelp?: boolean;
  /** Offers the x-ray. */
  readonly xray?: { readonly isOn: boolean; onChange(isOn: boolean): void } | undefined;
  /** By default, the one in the device's settings. */
  readonly drawing?: Settings["drawing"] | undefined;
  /** The ending names no word but the answer, and has no Review: the rest of the list is still to be played. */
  readonly hidesOtherWords?: boolean;
  /** Called just before the player leaves for the review. */
  readonly onReview?: () => void;
}

export function Board(props: BoardProps) {
  const { game, xray } = props;
  const settings = useServices().games.settings.value;
  const view = game.view.value;
  const isOver = view !== undefined && view.status !== "playing";
  const showsXray = xray?.isOn ?? false;
  const [pointed, setPointed] = useState<string | undefined>(undefined);
  const board = useFocusKeeper(isOver || game.thinking.value !== undefined);

  // An x-ray left on from the last game counts only from the first guess, so there is time to turn it off.
  useLayoutEffect(() => {
    if (showsXray && view?.last) game.markHelped();
  }, [game, showsXray, view]);
  const toggleXray = () => {
    if (!showsXray) game.markHelped();
    xray?.onChange(!showsXray);
  };
  const xrayButton = xray && (
    <button type="button" aria-pressed={showsXray} onClick={toggleXray}>
      X-ray
    </button>
  );

  const panel =
    view &&
    (showsXray ? (
      <Xray view={view} isHelped={game.saved.value?.helped ?? false} pointed={pointed} onPoint={setPointed} />
    ) : (
      view.puzzle && <PuzzleWords words={view.puzzle} />
    ));
  return (
    <section class={panel ? "board with-panel" : "board"} aria-label="Game" ref={board} tabIndex={-1}>
      <div class="board-top">
        {props.heading}
        <FullScreenButton />
        {view && <Misses view={view} />}
      </div>
      <div class="board-intro">{props.intro}</div>
      <div class="stage">{view && <Scene view={view} drawing={props.drawing ?? settings.drawing} />}</div>
      {panel}
      <Speech game={game} />
      <div class="board-word">
        {view && <Notes view={view} line={game.saved.value?.line} />}
        {view && <Word view={view} />}
      </div>
      <div class={game.isSettling.value ? "controls settling" : "controls"}>
        {isOver && (
          <Ending view={view} hidesOtherWords={props.hidesOtherWords} onReview={props.onReview}>
            {xrayButton}
            {props.ending}
          </Ending>
        )}
        <Controls game={game} offersHelp={props.offersHelp} onPoint={showsXray ? setPointed : undefined}>
          {xrayButton}
        </Controls>
      </div>
    </section>
  );
}

/** New game and Cancel vanish when pressed, and the keyboard's focus must not fall off the page with them. */
function useFocusKeeper(hasPassingButtons: boolean) {
  const board = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!hasPassingButtons) return;
    return () => {
      if (document.activeElement === document.body) board.current?.focus({ preventScroll: true });
    };
  }, [hasPassingButtons]);
  return board;
}

function Speech({ game }: { game: LiveGame }) {
  const view = game.view.value;
  const thinking = game.thinking.value;
  const hint = game.hint.value;
  const advice = hint?.letter && `Guess ${capital(hint.letter, view?.record.words.locale)}: ${hint.reason}.`;
  const message = game.message.value ?? advice;
  return (
    <div class="speech">
      {thinking ? (
        <ThinkingBar thinking={thinking} onCancel={() => game.cancel()} />
      ) : message ? (
        <p class="hint-text">{message}</p>
      ) : (
        view && (
          <p class="remark" key={view.guessed.length}>
            “{remarkOn(view)}”
            {view.last?.unproven && <small> The search was cut short: this answer is unproven.</small>}
          </p>
        )
      )}
      <p class="visually-hidden" role="status">
        {[message, view && !hint && announcement(view)].filter(Boolean).join(" ")}
      </p>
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
