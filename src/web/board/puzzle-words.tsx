import { counted } from "../../basics/text.ts";
import type { PuzzleWord } from "../engine/views.ts";

/** The words that a puzzle began with. They keep their places, and are struck out as they go. */
export function PuzzleWords({ words }: { words: readonly PuzzleWord[] }) {
  return (
    <section class="panel puzzle-words" aria-label="The words that fit">
      <h2>{counted(words.filter(({ fits }) => fits).length, "word still fits", "words still fit")}</h2>
      <p>The host hides among them. Corner it.</p>
      <ul style={{ "--letters": words[0]?.word.length }}>
        {words.map(({ word, fits }) => (
          <li key={word} aria-hidden={!fits}>
            {fits ? word : <s>{word}</s>}
          </li>
        ))}
      </ul>
    </section>
  );
}
