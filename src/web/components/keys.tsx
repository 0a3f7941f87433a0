import { splitLetters } from "../../words/letters.ts";
import type { GameView } from "../engine/views.ts";
import { capital } from "../wording.ts";

interface KeysProps {
  readonly view: GameView;
  readonly hinted: string | null | undefined;
  readonly onGuess: (letter: string) => void;
  readonly onPoint?: ((letter: string) => void) | undefined;
}

export function Keys({ view: { alphabet, guessed, pattern, record }, hinted, onGuess, onPoint }: KeysProps) {
  const shown = splitLetters(pattern);
  // Three rows for 26 letters; a larger alphabet grows both ways, to keep its keys in proportion.
  const rows = Math.max(1, Math.round(Math.sqrt(alphabet.length / 2.6)));
  return (
    <fieldset
      class="keys"
      aria-label="Letters"
      style={{ "--columns": Math.max(7, Math.ceil(alphabet.length / rows)), "--rows": rows }}
    >
      {alphabet.map((letter) => {
        const state = guessed.includes(letter)
          ? shown.includes(letter)
            ? "hit"
            : "miss"
          : letter === hinted
            ? "hint"
            : undefined;
        const label = capital(letter, record.words.locale);
        return (
          // A used key is not `disabled`, which would throw the keyboard's focus away.
          <button
            key={letter}
            type="button"
            class={state ? `key ${state}` : "key"}
            aria-label={state ? `${label}, ${state}` : label}
            aria-disabled={guessed.includes(letter)}
            onClick={() => onGuess(letter)}
            onPointerMove={() => onPoint?.(letter)}
            onFocus={() => onPoint?.(letter)}
          >
            {label}
          </button>
        );
      })}
    </fieldset>
  );
}
