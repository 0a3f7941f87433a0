import { LANGUAGES, type Language } from "./language.ts";
import { t } from "./text.ts";

interface LanguageFieldProps {
  /** Undefined leaves the choice to the browser. */
  readonly value: Language | undefined;
  readonly onChange: (language: Language | undefined) => void;
}

/** Each language is named in itself, so that someone who cannot read the present one can find theirs. */
export function LanguageField({ value, onChange }: LanguageFieldProps) {
  return (
    <label class="field">
      {t("Language of the screens")}
      <select
        value={value ?? ""}
        onChange={({ currentTarget }) => onChange(LANGUAGES.find((each) => each === currentTarget.value))}
      >
        <option value="">{t("As the browser")}</option>
        {LANGUAGES.map((language) => (
          <option key={language} value={language} lang={language}>
            {new Intl.DisplayNames(language, { type: "language" }).of(language)}
          </option>
        ))}
      </select>
    </label>
  );
}
