import { counted, grouped } from "../../basics/text.ts";
import { capital } from "../board/wording.ts";
import type { SolverView } from "../engine/solving.ts";

const LETTERS_SHOWN = 10;

/** What the solver's guess rests on. */
export function SolverTables({ view: { hint, locale, wordNumber } }: { view: SolverView }) {
  const { letters, poolSize, words } = hint;
  return (
    <section class="stack solver-tables" aria-labelledby="fitting">
      <h2 id="fitting">
        {counted(poolSize, "word fits", "words fit")}
        {wordNumber && ` as word ${wordNumber}`}
        {words.length < poolSize && <small> ({words.length} shown)</small>}
      </h2>
      {letters.length > 0 && (
        <table class="letters">
          <thead>
            <tr>
              <th scope="col">Letter</th>
              <th scope="col">In words</th>
              <th scope="col">Left at worst</th>
            </tr>
          </thead>
          <tbody>
            {letters.slice(0, LETTERS_SHOWN).map(({ letter, inWords, worstLeft }) => (
              <tr key={letter}>
                <th scope="row">{capital(letter, locale)}</th>
                {[inWords, worstLeft].map((count, column) => (
                  <td key={column}>
                    <span class="bar" style={{ "--share": count / poolSize }}>
                      {grouped(count)}
                    </span>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="sample" dir="auto">
        {words.join(", ")}
      </p>
    </section>
  );
}
