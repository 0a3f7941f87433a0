import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { splitLetters } from "../../words/letters.ts";
import { Keys } from "./keys.tsx";
import type { LiveGame } from "./live-game.ts";
import { useServices } from "./services.ts";
import { accentedForms, useLetterKeys } from "./use-letter-keys.ts";
import { capital, sentence } from "./wording.ts";

interface ControlsProps {
  readonly game: LiveGame;
  readonly offersHelp?: boolean | undefined;
  /** Given while the x-ray is on. */
  readonly onPoint?: ((letter: string) => void) | undefined;
  /** More buttons. */
  readonly children: ComponentChildren;
}

/** The row under the keys holds the buttons, or in their place the whole word or the question whether to give up. */
type Row = "buttons" | "word" | "give-up";

/** The keys, real and drawn, and the buttons of a game. Keys are heard even while it loads. */
export function Controls({ game, offersHelp, onPoint, children }: ControlsProps) {
  const layout = useServices().games.settings.value.keys;
  const view = game.view.value;
  const isStarting = game.isStarting.value;
  const [row, setRow] = useState<Row>("buttons");
  const [word, setWord] = useState("");
  const rowElement = useRef<HTMLDivElement>(null);

  const show = (next: Row) => {
    // The button that was pressed is about to go, and would take the focus with it.
    rowElement.current?.closest<HTMLElement>(".board")?.focus({ preventScroll: true });
    game.settle();
    setWord("");
    setRow(next);
  };
  useLayoutEffect(() => setRow("buttons"), [game.saved.value?.id, view?.status]);
  useLayoutEffect(() => rowElement.current?.querySelector<HTMLElement>("[data-first]")?.focus(), [row]);

  const guess = (typed: string) => game.guess(typed, onPoint && { helped: true });
  const take = (letter: string) => {
    if (row === "word") return setWord((typed) => typed + letter);
    if (row === "give-up") show("buttons");
    void guess(letter);
  };
  useLetterKeys({
    onLetter(key, followsDeadKey) {
      const forms = followsDeadKey && view ? accentedForms(key, view.alphabet) : [];
      const names = forms.map((letter) => capital(letter, view?.record.words.locale));
      if (forms.length > 1) game.message.value = `Your keyboard did not say which: choose ${names.join(" or ")} below.`;
      else take(forms[0] ?? key);
    },
    onEnter: () => view?.status === "playing" && show("word"),
    onEscape: () => row !== "buttons" && show("buttons"),
  });

  const guessWord = async (event: Event) => {
    event.preventDefault();
    const refusal = await guess(word);
    if (refusal) {
      game.message.value = sentence(refusal);
      return;
    }
    const after = game.view.peek();
    if (after?.status !== "playing") return;
    // The field takes a single letter too, and a guess can be cancelled.
    const isRuledOut = after !== view && splitLetters(word.trim()).length > 1;
    if (isRuledOut) game.message.value = `It is not “${word.trim()}”.`;
    show("buttons");
  };

  if (view?.status !== "playing") return null;
  return (
    <>
      <Keys view={view} layout={layout} hinted={game.hint.value?.letter} onPress={take} onPoint={onPoint} />
      <div class="tools" ref={rowElement}>
        {row === "word" && (
          <form onSubmit={guessWord}>
            <input
              data-first
              required
              aria-label="The whole word"
              placeholder="The whole word"
              autocomplete="off"
              autocapitalize="none"
              spellcheck={false}
              enterkeyhint="go"
              dir="auto"
              value={word}
              onInput={(event) => setWord(event.currentTarget.value)}
            />
            <button type="submit" class="primary">
              Guess
            </button>
            <button type="button" onClick={() => show("buttons")}>
              Back
            </button>
          </form>
        )}
        {row === "give-up" && (
          <>
            <button type="button" onClick={() => game.giveUp()}>
              Yes, give up
            </button>
            <button type="button" class="primary" data-first onClick={() => show("buttons")}>
              No, keep playing
            </button>
          </>
        )}
        {row === "buttons" && (
          <>
            <button type="button" disabled={isStarting} onClick={() => show("word")}>
              Guess word
            </button>
            {offersHelp && (
              <>
                <button type="button" disabled={isStarting} onClick={() => game.askForHint()}>
                  Hint
                </button>
                <button type="button" disabled={isStarting} aria-disabled={!view.last} onClick={() => game.undo()}>
                  Undo
                </button>
              </>
            )}
            {children}
            <button type="button" disabled={isStarting} onClick={() => show("give-up")}>
              Give up
            </button>
          </>
        )}
      </div>
    </>
  );
}
