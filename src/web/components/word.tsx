import { splitLetters } from "../../words/letters.ts";
import { BLANK } from "../../words/pattern.ts";
import type { GameView } from "../engine/views.ts";
import { capital, spoken } from "../wording.ts";

/** Up to this length the display face fits a phone; its letters are wide. */
const LONGEST_IN_CAPITALS = 14;

/** The pattern on one line, whatever its length. After a loss the rest of the word is filled in. */
export function Word({ view: { pattern, word, record } }: { view: GameView }) {
  const { locale } = record.words;
  const places = splitLetters(pattern);
  const shown = splitLetters(word ?? pattern);
  const isLong = places.length > LONGEST_IN_CAPITALS;
  return (
    <div class="word-frame">
      <div
        class={isLong ? "word long" : "word"}
        style={{ "--places": places.length }}
        role="img"
        aria-label={word ?? spoken(pattern, locale)}
        dir="auto"
        data-pattern={pattern}
      >
        {shown.map((letter, place) => (
          <span key={place} class={places[place] === BLANK ? "place blank" : "place"}>
            {letter !== BLANK && <span>{isLong ? letter : capital(letter, locale)}</span>}
          </span>
        ))}
      </div>
    </div>
  );
}

/** A pattern in running text or a table, in even cells so that rows line up. */
export function SmallPattern({ pattern, marked }: { pattern: string; marked?: string }) {
  return (
    <span class="small-pattern" role="img" aria-label={spoken(pattern)} dir="auto">
      {splitLetters(pattern).map((letter, place) => (
        <span key={place} class={letter === BLANK ? "blank" : letter === marked ? "marked" : undefined}>
          {letter === BLANK ? "" : letter}
        </span>
      ))}
    </span>
  );
}
