import type { BundledName } from "../../words/bundled.ts";
import { useServices } from "../board/services.ts";
import type { ListSummary } from "../engine/own-list.ts";
import { ownListsOf } from "./own-lists.ts";

const BUNDLED_LABELS: Record<BundledName, string> = {
  common: "Common",
  large: "Large",
  simple: "Simple, for children",
  british: "British",
};

/** The user's own lists, once they have been fetched. */
export function useSummaries(): readonly ListSummary[] | undefined {
  return ownListsOf(useServices()).summaries.value;
}

export function ListField({ value, onChange }: { value: string; onChange: (list: string) => void }) {
  const own = useSummaries() ?? [];
  const isKnown = Object.hasOwn(BUNDLED_LABELS, value) || own.some(({ id }) => id === value);
  return (
    <label class="field">
      Word list
      <select value={isKnown ? value : "common"} onChange={(event) => onChange(event.currentTarget.value)}>
        {Object.entries(BUNDLED_LABELS).map(([name, label]) => (
          <option key={name} value={name}>
            {label}
          </option>
        ))}
        {own.length > 0 && (
          <optgroup label="My lists">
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
