import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useRef } from "preact/hooks";
import { countedMisses } from "../../basics/text.ts";
import type { GameView } from "../engine/views.ts";
import { remarkOn } from "../remarks.ts";
import type { LiveGame } from "../state/live-game.ts";
import { useLetterKeys } from "../state/use-letter-keys.ts";
import { announcement, capital } from "../wording.ts";
import { Ending } from "./ending.tsx";
import { Keys } from "./keys.tsx";
import { Scene } from "./scene.tsx";
import { ThinkingBar } from "./thinking-bar.tsx";
import { Word } from "./word.tsx";

const MOST_PIPS = 16;

interface BoardProps {
  readonly game: LiveGame;
  /** Shown above the drawing, beside the misses. */
  readonly heading: ComponentChildren;
  /** The buttons during the game, and what follows Review at its end. */
  readonly tools: ComponentChildren;
  readonly ending: ComponentChildren;
  readonly onPoint?: ((letter: string) => void) | undefined;
}

export function Board({ game, heading, tools, ending, onPoint }: BoardProps) {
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

  return (
    <section class="board" aria-label="Game" ref={board} tabIndex={-1}>
      <div class="board-top">
        {heading}
        {view && <Misses view={view} />}
      </div>
      <div class="stage">{view && <Scene view={view} />}</div>
      <div class="speech">
        {thinking ? (
          <ThinkingBar thinking={thinking} onCancel={() => game.cancel()} />
        ) : hintText ? (
          <p class="hint-text">{hintText}</p>
        ) : (
          view && (
            <p class="remark" key={view.guessed.length}>
              “{remarkOn(view)}”{view.last?.unproven && <small> Out of time: this answer is unproven.</small>}
            </p>
          )
        )}
      </div>
      {view && <Word view={view} />}
      <div class="controls">
        {view?.status === "playing" && (
          <>
            <Keys view={view} hinted={hint?.letter} onGuess={guess} onPoint={onPoint} />
            <div class="tools">{tools}</div>
          </>
        )}
        {view && view.status !== "playing" && <Ending view={view}>{ending}</Ending>}
      </div>
      <p class="visually-hidden" role="status">
        {hintText || (view && announcement(view))}
      </p>
    </section>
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
