import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted, countedMisses } from "../../basics/text.ts";
import { useServices } from "../board/services.ts";
import { capital, messageOf, sentence } from "../board/wording.ts";
import type { ShapesView, SolverView } from "../engine/solving.ts";
import { isRefusal } from "../platform/failure.ts";
import { Waiting } from "../platform/thinking-bar.tsx";
import { type Pending, useAnswer } from "../platform/use-answer.ts";
import { PlacePicker, ShapePicker } from "./solver-pickers.tsx";
import {
  asTyped,
  NO_POSITION,
  type SolverState,
  solverAddress,
  withAnswer,
  withoutLastAnswer,
} from "./solver-state.ts";

/** Each answer puts a new question under the finger, and the second half of a double tap must not answer that. */
const SETTLING_MS = 400;

interface SolverGameProps {
  readonly state: SolverState;
  readonly pending: Pending<SolverView>;
  readonly onChange: (changes: Partial<SolverState>) => void;
}

/** "Think of a word": the solver guesses, and the person answers. */
export function SolverGame({ state, pending, onChange }: SolverGameProps) {
  const known = useAnswer(useServices().engine, (service) => service.analysis.shapes(state.list), [state.list]);
  const list = known.value;
  const hasPosition = state.pattern.trim() !== "";
  const isGame = state.asked !== "";
  const view = hasPosition ? pending.value : undefined;
  const error = known.error ?? (hasPosition ? pending.error : undefined);

  const card = useRef<HTMLElement>(null);
  const [steps, setSteps] = useState(0);
  const [settledSteps, setSettledSteps] = useState(0);
  const step = (changes: Partial<SolverState>) => {
    setSteps(steps + 1);
    onChange(changes);
  };
  const startOver = () => {
    setSteps(steps + 1);
    // This one is a step of the history, so that Back undoes a slip of the finger.
    location.hash = solverAddress({ ...state, ...NO_POSITION });
  };
  useEffect(() => {
    const timer = setTimeout(() => setSettledSteps(steps), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [steps]);
  // A button may vanish when it is pressed, and the keyboard's focus must not fall off the page with it.
  useLayoutEffect(() => {
    if (steps > 0 && document.activeElement === document.body) card.current?.focus({ preventScroll: true });
  }, [steps, view, error]);

  return (
    <section
      class={steps === settledSteps ? "card stack" : "card stack settling"}
      aria-label="The solver’s guess"
      ref={card}
      tabIndex={-1}
    >
      <div role="status">
        {error !== undefined ? (
          <Stuck error={error} isGame={isGame} />
        ) : view ? (
          <Guess view={view} />
        ) : (
          !hasPosition && <h2>Think of a word{list?.hasPhrases && " or phrase"}</h2>
        )}
      </div>
      {!hasPosition && list && (
        <ShapePicker
          key={state.list}
          list={list}
          onPick={(shape) => step({ ...NO_POSITION, pattern: asTyped(shape) })}
        />
      )}
      {view?.hint.letter && !view.answer && (
        <PlacePicker
          view={view}
          letter={view.hint.letter}
          onAnswer={(places) => step(withAnswer(state, view, places))}
        />
      )}
      <Waiting pending={pending} />
      <div class="solver-foot">
        {list && <small>{listLine(list, view)}</small>}
        <div class="actions">
          {isGame && (
            <button type="button" class="quiet" onClick={() => step(withoutLastAnswer(state))}>
              Undo
            </button>
          )}
          {state.list === "common" && isGame && (isRefusal(error) || view?.answer) && (
            <button type="button" class="quiet" onClick={() => step({ list: "large" })}>
              Try the large list
            </button>
          )}
          {hasPosition && (
            <button type="button" class={view?.answer ? "primary" : "quiet"} onClick={startOver}>
              Another word
            </button>
          )}
        </div>
      </div>
    </section>
  );
}

function Guess({ view: { answer, hint, reason, wordNumber, missed, locale } }: { view: SolverView }) {
  if (answer || !hint.letter) {
    return (
      <>
        <h2>
          It must be{" "}
          <span class="answer" dir="auto">
            {answer}
          </span>
        </h2>
        <p>Nothing else in the list fits. That took {countedMisses(missed.length)}.</p>
      </>
    );
  }
  return (
    <>
      <h2>
        I guess <span class="answer">{capital(hint.letter, locale)}</span>
      </h2>
      <p class="lead">{sentence(wordNumber ? `for word ${wordNumber}: ${reason}` : reason)}</p>
    </>
  );
}

function Stuck({ error, isGame }: { error: unknown; isGame: boolean }) {
  return (
    <>
      {isGame && isRefusal(error) && (
        <>
          <h2>You have beaten me</h2>
          <p>I do not know your word, unless one of the answers was wrong.</p>
        </>
      )}
      <p class="problem">{sentence(messageOf(error))}</p>
    </>
  );
}

function listLine({ name, size, hasPhrases }: ShapesView, view: SolverView | undefined): string {
  const known = `List: ${name}, ${hasPhrases ? counted(size, "entry", "entries") : counted(size, "word")}`;
  return view && !view.answer ? `${countedMisses(view.missed.length)} so far · ${known}` : known;
}
