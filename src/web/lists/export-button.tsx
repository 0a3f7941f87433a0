import type { OwnList } from "../engine/own-list.ts";
import { toCsv } from "./csv.ts";

/** Time enough for the browser to take the file. */
const KEEP_MS = 60_000;

export function ExportButton({ list, label }: { list: OwnList; label: string }) {
  const download = () => {
    const href = URL.createObjectURL(new Blob([toCsv(list.entries)], { type: "text/csv" }));
    Object.assign(document.createElement("a"), { href, download: `${list.name}.csv` }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
  };
  return (
    <button type="button" onClick={download}>
      {label}
    </button>
  );
}
