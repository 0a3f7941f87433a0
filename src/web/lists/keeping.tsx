// The ways to keep a list safe: files that outlive the browser's storage, and a warning where that may be cleared.
import { useEffect, useState } from "preact/hooks";
import { listCopyText } from "../../reading/list-copy.ts";
import type { OwnList } from "../engine/own-list.ts";
import { download } from "../platform/download.ts";
import { t } from "../platform/text.ts";
import { toCsv } from "./csv.ts";

/** Saves the exact copy, from which the list can be added again with nothing lost. */
export function ExportButton({ list, label }: { list: OwnList; label: string }) {
  return (
    <button type="button" onClick={() => download(`${list.name}.hangman.json`, "application/json", listCopyText(list))}>
      {label}
    </button>
  );
}

export function CsvButton({ list }: { list: OwnList }) {
  return (
    <button
      type="button"
      title={t("The entries alone, for a spreadsheet")}
      onClick={() => download(`${list.name}.csv`, "text/csv", toCsv(list.entries))}
    >
      {t("Export CSV")}
    </button>
  );
}

let request: Promise<boolean> | undefined;

/** Asks the browser, once a visit, never to clear this site's storage. It warns unless the browser agrees. */
export function StorageWarning() {
  const [isKept, setIsKept] = useState(true);
  useEffect(() => {
    // A page on plain http:// cannot ask.
    request ??= navigator.storage?.persist() ?? Promise.resolve(false);
    request.then(setIsKept, () => setIsKept(false));
  }, []);
  if (isKept) return null;
  return (
    <small class="storage-warning">
      {t("This browser may clear your lists: Safari does so after seven days without a visit. Save a copy of each.")}
    </small>
  );
}
