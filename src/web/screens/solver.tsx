import { useState } from "preact/hooks";
import type { Hint } from "../../analysis/hint.ts";
import { counted, grouped } from "../../basics/text.ts";
import type { GuesserName } from "../../players/guessers.ts";
import { type Choice, Choices } from "../components/choices.tsx";
import { ListField } from "../components/list-field.tsx";
import { Waiting } from "../components/thinking-bar.tsx";
import { useApp } from "../state/app.ts";
import { useAnswer } from "../state/use-answer.ts";
import { capital, messageOf, sentence } from "../wording.ts";

const STRATEGIES: readonly Choice<GuesserName>[] = [
  { value: "eliminate", label: "Eliminate", note: "most words out" },
  { value: "frequency", label: "Frequency", note: "likeliest hit" },
  { value: "perfect", label: "Perfect", note: "fewest misses" },
];
const LETTERS_SHOWN = 10;
const VERBATIM = { autocomplete: "off", autocapitalize: "none", spellcheck: false } as const;

export function SolverScreen() {
  const [list, setList] = useState(useApp().settings.value.list);
  const [pattern, setPattern] = useState("");
  const [missed, setMissed] = useState("");
  const [strategy, setStrategy] = useState<GuesserName>("eliminate");
  const pending = useAnswer(
    pattern.trim() ? (service) => service.analysis.advise(list, pattern, missed, strategy) : undefined,
    [list, pattern, missed, strategy],
  );
  const advice = pending.value;

  return (
    <div class="sheet two-columns">
      <div class="stack">
        <h1>Solver</h1>
        <p class="lead">Stuck in someone else’s game? Type what you can see.</p>
        <label class="field">
          Pattern, with _ or . for a blank
          <input
            class="large"
            {...VERBATIM}
            placeholder="_e__e_"
            value={pattern}
            onInput={(event) => setPattern(event.currentTarget.value)}
          />
        </label>
        <label class="field">
          Missed letters
          <input
            class="large"
            {...VERBATIM}
            placeholder="aiou"
            value={missed}
            onInput={(event) => setMissed(event.currentTarget.value)}
          />
        </label>
        <Choices legend="Strategy" choices={STRATEGIES} value={strategy} onChange={setStrategy} />
        <ListField value={list} onChange={setList} />
      </div>
      <section class="card stack" aria-label="Advice">
        <div role="status">
          {advice && <h2>{advice.letter ? `Guess ${capital(advice.letter)}` : "Solved"}</h2>}
          {advice && <p>{sentence(advice.reason)}</p>}
          {pending.error !== undefined && <p class="problem">{sentence(messageOf(pending.error))}</p>}
          {!pattern.trim() && <p class="lead">The best letters and the words that fit will appear here.</p>}
        </div>
        <Waiting pending={pending} />
        {advice && <AdviceTables advice={advice} />}
      </section>
    </div>
  );
}

function AdviceTables({ advice: { letters, poolSize, words } }: { advice: Hint }) {
  return (
    <>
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
                <th scope="row">{capital(letter)}</th>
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
      <h3>
        {counted(poolSize, "word fits", "words fit")}
        {words.length < poolSize && <small> ({words.length} shown)</small>}
      </h3>
      <p class="sample">{words.join(", ")}</p>
    </>
  );
}
