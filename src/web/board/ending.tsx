import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { counted, grouped } from "../../basics/text.ts";
import type { GameView } from "../engine/views.ts";
import { useServices } from "./services.ts";
import { openOwnReview } from "./share-link.ts";
import { capital } from "./wording.ts";

/** The review has the rest. */
const DODGES_SHOWN = 5;

interface EndingProps {
  readonly view: GameView;
  readonly hidesOtherWords?: boolean | undefined;
  readonly onReview?: (() => void) | undefined;
  /** The buttons that follow Review. */
  readonly children: ComponentChildren;
}

/** The result, in place of the keys. */
export function Ending({ view, hidesOtherWords, onReview, children }: EndingProps) {
  const title = useRef<HTMLHeadingElement>(null);
  // The last answer is painted first: laying out the ending takes as long again.
  const [isAnswerPainted, setAnswerPainted] = useState(false);
  useEffect(() => setAnswerPainted(true), []);
  useEffect(() => title.current?.focus({ preventScroll: true }), [isAnswerPainted]);

  const { games } = useServices();
  if (!isAnswerPainted) return null;
  const openReview = () => {
    onReview?.();
    return openOwnReview(view.record, games.storage);
  };
  const others = view.isWordFixed ? 0 : view.poolSize - 1;
  return (
    <div class="ending">
      <h2 ref={title} tabIndex={-1}>
        {view.status === "won" ? "You won" : view.gaveUp ? "You gave up" : "You lost"}
      </h2>
      <p>
        The word was <b>{view.word}</b>
        {others > 0 && `, or ${others === 1 ? "one other" : `any of ${grouped(others)} others`}`}.
      </p>
      {!hidesOtherWords && <Trick view={view} />}
      <div class="actions">
        {!hidesOtherWords && (
          <button type="button" onClick={openReview}>
            Review the game
          </button>
        )}
        {children}
      </div>
    </div>
  );
}

/** The words that the host slipped through. */
function Trick({ view: { dodges, record } }: { view: GameView }) {
  const [first, ...later] = dodges.slice(0, DODGES_SHOWN);
  if (!first) return null;
  const name = (letter: string) => <b>{capital(letter, record.words.locale)}</b>;
  const untold = dodges.length - DODGES_SHOWN;
  return (
    <p class="trick">
      It was <i>{first.word}</i>, until you guessed {name(first.letter)}.
      {later.map(({ word, letter }, index) => (
        <span key={letter}>
          {index === 0 ? " Then " : ", "}
          <i>{word}</i> until {name(letter)}
        </span>
      ))}
      {untold > 0 && `, and ${counted(untold, "more switch", "more switches")}`}
      {later.length > 0 && "."}
    </p>
  );
}
