import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { grouped } from "../../basics/text.ts";
import type { GameView } from "../engine/views.ts";
import { packRecord } from "../share-link.ts";

/** The buttons appear where the keys were, and must not take a tap that was meant for one. */
const SETTLING_MS = 600;

/** The result, in place of the keys. The children are the buttons that follow Review. */
export function Ending({ view, children }: { view: GameView; children: ComponentChildren }) {
  const title = useRef<HTMLHeadingElement>(null);
  const [isSettled, setIsSettled] = useState(false);
  useEffect(() => {
    title.current?.focus({ preventScroll: true });
    const timer = setTimeout(() => setIsSettled(true), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);

  const openReview = async () => {
    location.hash = `#/game/${await packRecord(view.record)}`;
  };
  const others = view.record.host === "honest" ? 0 : view.poolSize - 1;
  return (
    <div class={isSettled ? "ending" : "ending settling"}>
      <h2 ref={title} tabIndex={-1}>
        {view.status === "won" ? "You won" : view.gaveUp ? "You gave up" : "You lost"}
      </h2>
      <p>
        The word was <b>{view.word}</b>
        {others > 0 && `, or ${others === 1 ? "one other" : `any of ${grouped(others)} others`}`}.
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
