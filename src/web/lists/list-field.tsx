import type { BundledName } from "../../words/bundled.ts";
import type { ListSummary } from "../engine/own-list.ts";
import { t } from "../platform/text.ts";
import { useOwnLists } from "./own-lists.ts";

const BUNDLED_LABELS: Record<BundledName, () => string> = {
  everyday: () => t("Everyday"),
  common: () => t("Common"),
  large: () => t("Large"),
  simple: () => t("Simple, for children"),
  british: () => t("British"),
  themes: () => t("All themes"),
};

/** The user's own lists, once they have been fetched. */
export function useSummaries(): readonly ListSummary[] | undefined {
  return useOwnLists().summaries.value;
}

export function ListField({ value, onChange }: { value: string; onChange: (list: string) => void }) {
  const own = useSummaries() ?? [];
  const isKnown = Object.hasOwn(BUNDLED_LABELS, value) || own.some(({ id }) => id === value);
  return (
    <label class="field">
      {t("Word list")}
      <select value={isKnown ? value : "common"} onChange={(event) => onChange(event.currentTarget.value)}>
        {Object.entries(BUNDLED_LABELS).map(([name, label]) => (
          <option key={name} value={name}>
            {label()}
          </option>
        ))}
        {own.length > 0 && (
          <optgroup label={t("My lists")}>
            {own.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </optgroup>
        )}
      </select>
    </label>
  );
}
