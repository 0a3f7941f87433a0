import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useRef } from "preact/hooks";
import { countedMisses, grouped } from "../../words/text.ts";
import type { GameView } from "../engine/views.ts";
import { remarkOn } from "../remarks.ts";
import { packRecord } from "../share-link.ts";
import type { LiveGame } from "../state/live-game.ts";
import { useLetterKeys } from "../state/use-letter-keys.ts";
import { announcement, capital } from "../wording.ts";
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

  return (
    <section class="board" aria-label="Game">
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

function Ending({ view, children }: { view: GameView; children: ComponentChildren }) {
  const title = useRef<HTMLHeadingElement>(null);
  // The keys have gone, and the focus with them.
  useEffect(() => title.current?.focus({ preventScroll: true }), []);
  const openReview = async () => {
    location.hash = `#/game/${await packRecord(view.record)}`;
  };
  const others = view.poolSize - 1;
  return (
    <div class="ending">
      <h2 ref={title} tabIndex={-1}>
        {view.status === "won" ? "You won" : view.gaveUp ? "You gave up" : "You lost"}
      </h2>
      <p>
        The word was <b>{view.word}</b>
        {others > 0 && view.record.host !== "honest"
          ? `, or ${others === 1 ? "one other" : `any of ${grouped(others)} others`}.`
          : "."}
      </p>
      <div class="actions">
        <button type="button" onClick={openReview}>
          Review
        </button>
        {children}
      </div>
    </div>
  );
}
