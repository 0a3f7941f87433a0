import { MAX_MISSES } from "../../game/game.ts";
import { t } from "../platform/text.ts";

/** Passes on only a number that a game can have, and leaves anything else in the box to be corrected. */
export function MissesField({ value, onChange }: { value: number; onChange: (misses: number) => void }) {
  return (
    <label class="field">
      {t("Misses allowed")}
      <input
        type="number"
        required
        min={1}
        max={MAX_MISSES}
        defaultValue={value}
        onInput={({ currentTarget }) => currentTarget.validity.valid && onChange(currentTarget.valueAsNumber)}
      />
    </label>
  );
}
