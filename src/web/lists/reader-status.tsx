import type { Reader } from "./use-reader.ts";

export function ReaderStatus({ reader }: { reader: Reader }) {
  return (
    <div class="reader-status" role="status">
      {reader.reading !== undefined && (
        <div class="thinking">
          <label>
            <span>Reading “{reader.reading}”…</span>
            <progress />
          </label>
          <button type="button" onClick={reader.cancel}>
            Cancel
          </button>
        </div>
      )}
      {reader.problem && <p class="problem">{reader.problem}</p>}
    </div>
  );
}
