import { splitLetters } from "../../words/letters.ts";
import { BLANK } from "../../words/pattern.ts";
import type { GameView } from "../engine/views.ts";
import { capital, spoken } from "../wording.ts";

/** Up to this many places in a line the display face fits a phone; its letters are wide. */
const LONGEST_IN_CAPITALS = 14;
/** A phrase is shrunk to one line up to this many places. A longer one wraps, and shrinks only to stay near three lines. */
const PHRASE_LINE = 12;
const PHRASE_LINES = 2.5;

/** The pattern. A word stays on one line, and a phrase wraps between its words. After a loss the rest is filled in. */
export function Word({ view: { pattern, word, revealed, record } }: { view: GameView }) {
  const { locale } = record.words;
  const places = splitLetters(pattern);
  const shape = splitLetters(record.shape ?? "");
  const words = indicesByWord(places);
  const wrapped = Math.max(PHRASE_LINE, Math.ceil(places.length / PHRASE_LINES), ...words.map((each) => each.length));
  const perLine = Math.min(places.length, wrapped);
  const isLong = perLine > LONGEST_IN_CAPITALS;
  const place = (index: number) => {
    const letter = (revealed ?? places)[index] ?? BLANK;
    const isGiven = (shape[index] ?? BLANK) !== BLANK;
    return (
      <span key={index} class={isGiven ? "place given" : places[index] === BLANK ? "place blank" : "place"}>
        {letter !== BLANK && <span>{isLong ? letter : capital(letter, locale)}</span>}
      </span>
    );
  };
  return (
    <div class="word-frame">
      <div
        class={isLong ? "word long" : "word"}
        style={{ "--places": perLine, "--lines": Math.ceil(places.length / perLine) }}
        role="img"
        aria-label={word ?? spoken(pattern, locale)}
        dir="auto"
        data-pattern={pattern}
      >
        {words.map((indices) => (
          <span key={indices[0]}>{indices.map(place)}</span>
        ))}
      </div>
    </div>
  );
}

function indicesByWord(places: readonly string[]): number[][] {
  const words: number[][] = [[]];
  for (const [index, place] of places.entries()) {
    if (place === " ") words.push([]);
    else words.at(-1)!.push(index);
  }
  return words;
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
