import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatList, t } from "../platform/text.ts";
import { Keys } from "./keys.tsx";
import type { LiveGame } from "./live-game.ts";
import { useServices } from "./services.ts";
import { accentedForms, useLetterKeys } from "./use-letter-keys.ts";
import { capital } from "./wording.ts";

interface ControlsProps {
  readonly game: LiveGame;
  readonly offersHelp?: boolean | undefined;
  /** Given while the x-ray is on. */
  readonly onPoint?: ((letter: string) => void) | undefined;
  /** More buttons, which stand before Give up. */
  readonly children: ComponentChildren;
}

/** The row under the keys holds the buttons, or in their place the whole word or the question whether to give up. */
type Row = "buttons" | "word" | "give-up";

/** The keys and the buttons of a game. It also listens to the real keyboard, even while the game loads. */
export function Controls({ game, offersHelp, onPoint, children }: ControlsProps) {
  const { games } = useServices();
  const view = game.view.value;
  const isStarting = game.isStarting.value;
  const [row, setRow] = useState<Row>("buttons");
  const [word, setWord] = useState("");
  const wordNoteId = useId();
  const rowElement = useRef<HTMLDivElement>(null);

  const show = (next: Row) => {
    // The button that was pressed is about to go, and would take the focus with it.
    rowElement.current?.closest<HTMLElement>(".board")?.focus({ preventScroll: true });
    setWord("");
    setRow(next);
  };
  useLayoutEffect(() => setRow("buttons"), [game.saved.value?.id, view?.status]);
  useLayoutEffect(() => rowElement.current?.querySelector<HTMLElement>("[data-first]")?.focus(), [row]);

  const guess = (typed: string) => game.guess(typed, onPoint && { helped: true });
  const pressLetter = (letter: string) => {
    if (row === "word") return setWord((typed) => typed + letter);
    if (row === "give-up") show("buttons");
    void guess(letter);
  };
  useLetterKeys({
    onLetter(key, followsDeadKey) {
      const forms = followsDeadKey && view ? accentedForms(key, view.alphabet) : [];
      if (forms.length <= 1) return pressLetter(forms[0] ?? key);
      const letters = formatList(
        forms.map((letter) => capital(letter, view?.record.words.locale)),
        "disjunction",
      );
      game.messages.say(t("Your keyboard did not say which: choose {letters} below.", { letters }));
    },
    onEnter: () => view?.status === "playing" && show("word"),
    onEscape: () => row !== "buttons" && show("buttons"),
  });

  const guessWord = async (event: Event) => {
    event.preventDefault();
    if ((await guess(word)) && game.view.peek()?.status === "playing") show("buttons");
  };

  if (view?.status !== "playing") return null;
  return (
    <>
      <Keys
        view={view}
        layout={games.settings.value.keys}
        hinted={game.messages.current.value?.hintedLetter}
        onPress={(letter) => isStarting || pressLetter(letter)}
        onPoint={onPoint}
      />
      <div class="tools" ref={rowElement}>
        {row === "word" && (
          <form onSubmit={guessWord}>
            <input
              data-first
              required
              aria-label={t("The whole word")}
              placeholder={t("The whole word")}
              aria-describedby={wordNoteId}
              autocomplete="off"
              autocapitalize="none"
              spellcheck={false}
              enterkeyhint="go"
              dir="auto"
              value={word}
              onInput={(event) => setWord(event.currentTarget.value)}
            />
            <button type="submit" class="primary">
              {t("Guess")}
            </button>
            <button type="button" onClick={() => show("buttons")}>
              {t("Back")}
            </button>
            <small id={wordNoteId}>{t("It is played letter by letter, and costs one miss at most.")}</small>
          </form>
        )}
        {row === "give-up" && (
          <>
            <button type="button" onClick={() => game.giveUp()}>
              {t("Yes, give up")}
            </button>
            <button type="button" class="primary" data-first onClick={() => show("buttons")}>
              {t("No, keep playing")}
            </button>
          </>
        )}
        {row === "buttons" && (
          <>
            <button type="button" disabled={isStarting} onClick={() => show("word")}>
              {t("Guess word")}
            </button>
            {offersHelp && (
              <>
                <button type="button" disabled={isStarting} onClick={() => game.askForHint()}>
                  {t("Hint")}
                </button>
                <button
                  type="button"
                  data-quick
                  disabled={isStarting}
                  aria-disabled={!view.last}
                  onClick={() => game.undo()}
                >
                  {t("Undo")}
                </button>
              </>
            )}
            {children}
            <button type="button" disabled={isStarting} onClick={() => show("give-up")}>
              {t("Give up")}
            </button>
          </>
        )}
      </div>
    </>
  );
}
