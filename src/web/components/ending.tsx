import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { grouped } from "../../basics/text.ts";
import type { GameView } from "../engine/views.ts";
import { packRecord } from "../share-link.ts";

interface EndingProps {
  readonly view: GameView;
  readonly hidesOtherWords?: boolean | undefined;
  readonly children: ComponentChildren;
}

/** The result, in place of the keys. The children are the buttons that follow Review. */
export function Ending({ view, hidesOtherWords, children }: EndingProps) {
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => title.current?.focus({ preventScroll: true }), []);

  const openReview = async () => {
    location.hash = `#/game/${await packRecord(view.record)}`;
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
      <div class="actions">
        {!hidesOtherWords && (
          <button type="button" onClick={openReview}>
            Review
          </button>
        )}
        {children}
      </div>
    </div>
  );
}
