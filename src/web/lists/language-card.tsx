import { grouped } from "../../basics/text.ts";
import { LANGUAGES, languageOf } from "../../words/languages.ts";
import type { Check } from "../engine/list-check.ts";
import type { OwnList } from "../engine/own-list.ts";

const MERGES_NAMED = 3;

interface LanguageCardProps {
  readonly list: OwnList;
  readonly check: Check | undefined;
  readonly onLocale: (locale: string) => void;
  readonly onKeepAccents: (keepAccents: boolean) => void;
}

export function LanguageCard({ list, check, onLocale, onKeepAccents }: LanguageCardProps) {
  const language = languageOf(list.locale);
  return (
    <section class="card stack" aria-labelledby="letters-title">
      <h2 id="letters-title">Letters</h2>
      <label class="field">
        Language
        <select value={language?.tag ?? list.locale} onChange={(event) => onLocale(event.currentTarget.value)}>
          {!language && <option value={list.locale}>{list.locale}</option>}
          {LANGUAGES.map(({ tag, name, ownName }) => (
            <option key={tag} value={tag}>
              {name === ownName ? name : `${name} (${ownName})`}
            </option>
          ))}
        </select>
      </label>
      <label class="check">
        <input
          type="checkbox"
          checked={list.keepAccents}
          onChange={(event) => onKeepAccents(event.currentTarget.checked)}
        />
        Keep accents: é is a letter apart from e
      </label>
      {check && check.alphabet.length > 0 && (
        <p class="sample">
          The keys: <bdi>{check.alphabet.join(" ")}</bdi>
        </p>
      )}
    </section>
  );
}

/** What should be seen to before the list is played, so it is shown above everything else. */
export function LanguageAdvice({ list, check, onLocale, onKeepAccents }: LanguageCardProps) {
  const { suggested, merged = [] } = check ?? {};
  const named = merged.slice(0, MERGES_NAMED).map((spellings) => spellings.join(" and "));
  return (
    <>
      {suggested && list.locale === "en" && suggested.tag !== "en" && (
        <div class="notice">
          <p>These words look like {suggested.name}. Its letters decide the keys.</p>
          <button type="button" onClick={() => onLocale(suggested.tag)}>
            Use {suggested.name}
          </button>
        </div>
      )}
      {merged.length > 0 && (
        <div class="notice">
          <p>
            Played as one word: {named.join("; ")}
            {merged.length > MERGES_NAMED && `; and ${grouped(merged.length - MERGES_NAMED)} more`}.
          </p>
          {!list.keepAccents && (
            <button type="button" onClick={() => onKeepAccents(true)}>
              Keep accents
            </button>
          )}
        </div>
      )}
    </>
  );
}
