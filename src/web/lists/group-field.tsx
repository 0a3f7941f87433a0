import { t } from "../platform/text.ts";

interface GroupFieldProps {
  readonly groups: readonly string[];
  readonly value: string | undefined;
  readonly onChange: (group: string | undefined) => void;
}

/** More than this were never meant as groups, and would take the page seconds to list. */
const MOST_OFFERED = 500;

export function GroupField({ groups, value, onChange }: GroupFieldProps) {
  if (groups.length === 0) return null;
  return (
    <select
      class="group-field"
      aria-label={t("Which words")}
      value={value ?? ""}
      onChange={(event) => onChange(event.currentTarget.value || undefined)}
    >
      <option value="">{t("The whole list")}</option>
      {groups.slice(0, MOST_OFFERED).map((group) => (
        <option key={group} value={group}>
          {group}
        </option>
      ))}
    </select>
  );
}
