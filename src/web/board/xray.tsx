import { useState } from "preact/hooks";
import { counted, grouped } from "../../basics/text.ts";
import type { FamilyView, GameView } from "../engine/views.ts";
import { useAnswer } from "../platform/use-answer.ts";
import { useServices } from "./services.ts";
import { SmallPattern } from "./word.tsx";
import { capital } from "./wording.ts";

const FAMILIES_SHOWN = 5;

interface XrayProps {
  readonly view: GameView;
  readonly isHelped: boolean;
  /** The letter to preview, if it is still open. */
  readonly pointed: string | undefined;
  readonly onPoint: (letter: string) => void;
}

/** Debug mode as a picture: what the host holds, what it just did, and what it could do next. */
export function Xray({ view: { record, status }, isHelped, pointed, onPoint }: XrayProps) {
  const xray = useAnswer(useServices().engine, (service) => service.xray(record), [record]).value;
  if (!xray) return <section class="panel xray" aria-label="X-ray" />;
  const { poolSize, words, last, previews } = xray;
  const name = (letter: string) => capital(letter, record.words.locale);
  const letters = [...previews.keys()];
  const previewed = pointed && previews.has(pointed) ? pointed : letters[0];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard must be able to scroll it
    <section class="panel xray" aria-label="X-ray" tabIndex={0}>
      <h2>
        <span class="figure-large">{grouped(poolSize)}</span> {poolSize === 1 ? "word" : "words"} left
      </h2>
      {!isHelped && status === "playing" && (
        <p class="hint-text">The x-ray is still on. Guess with it, and this counts as a game with help.</p>
      )}
      <p class={words.length < poolSize ? "sample partial" : "sample"}>
        {words.join(", ")}
        {words.length < poolSize && "…"}
      </p>
      {last && (
        <section aria-label="The last guess">
          <h3>
            {name(last.letter)} made {counted(last.families.length, "family", "families")}
          </h3>
          <Families key={last.letter} letter={last.letter} families={last.families} kept={last.kept} />
        </section>
      )}
      {previewed && (
        <section aria-label="Preview">
          <h3>
            <label>
              If you guess{" "}
              <select value={previewed} onChange={(event) => onPoint(event.currentTarget.value)}>
                {letters.map((letter) => (
                  <option key={letter} value={letter}>
                    {name(letter)}
                  </option>
                ))}
              </select>
            </label>{" "}
            <small class="with-mouse">or point at a key</small>
          </h3>
          <Families key={previewed} letter={previewed} families={previews.get(previewed) ?? []} />
        </section>
      )}
    </section>
  );
}

/** The largest families and the kept one. The long tail is one line until it is asked for. */
function Families({ letter, families, kept }: { letter: string; families: readonly FamilyView[]; kept?: string }) {
  const [showsAll, setShowsAll] = useState(false);
  const largest = families[0]?.size ?? 1;
  const rest = families.slice(FAMILIES_SHOWN).filter((family) => family.pattern !== kept);
  const restSize = rest.reduce((sum, family) => sum + family.size, 0);
  return (
    <>
      <ol class="families">
        {families
          .filter((family) => showsAll || !rest.includes(family))
          .map(({ pattern, size, miss, words }) => (
            <li key={pattern} class={pattern === kept ? "kept" : undefined}>
              <SmallPattern pattern={pattern} marked={letter} />
              <span class="bar" style={{ "--share": size / largest }}>
                {pattern === kept && <b class="tag">kept</b>} {miss && <b>miss</b>} <span>{words.join(", ")}</span>
              </span>
              <span class="count">{grouped(size)}</span>
            </li>
          ))}
      </ol>
      {rest.length > 0 && (
        <button type="button" class="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Hide" : "Show"} {counted(rest.length, "smaller family", "smaller families")} (
          {counted(restSize, "word")})
        </button>
      )}
    </>
  );
}
