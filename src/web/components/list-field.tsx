import { useApp } from "../state/app.ts";
import type { Settings } from "../storage/formats.ts";

type ListChoice = Settings["list"];

export function ListField({ value, onChange }: { value: ListChoice; onChange: (list: ListChoice) => void }) {
  const own = useApp().ownList.value;
  return (
    <label class="field">
      Word list
      <select
        value={value === "own" && !own ? "common" : value}
        onChange={(event) => onChange(event.currentTarget.value as ListChoice)}
      >
        <option value="common">Common</option>
        <option value="large">Large</option>
        {own && <option value="own">{own.options.name}</option>}
      </select>
    </label>
  );
}
