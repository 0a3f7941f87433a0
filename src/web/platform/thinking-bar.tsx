import type { Thinking } from "../platform/worker-client.ts";
import { t } from "./text.ts";
import type { Pending } from "./use-answer.ts";

export function ThinkingBar({ thinking, onCancel }: { thinking: Thinking; onCancel: () => void }) {
  return (
    <div class="thinking">
      <label>
        <span>{t("Thinking… {nodes, plural, one {# position} other {# positions}}", { nodes: thinking.nodes })}</span>
        <progress value={thinking.done} />
      </label>
      <button type="button" onClick={onCancel}>
        {t("Cancel")}
      </button>
    </div>
  );
}

/** Stands in for an answer that is slow to come, or was cancelled. */
export function Waiting({ pending }: { pending: Pending<unknown> }) {
  if (pending.thinking) return <ThinkingBar thinking={pending.thinking} onCancel={pending.cancel} />;
  if (!pending.isCancelled) return null;
  return (
    <div class="thinking">
      <p>{t("Cancelled.")}</p>
      <button type="button" onClick={pending.retry}>
        {t("Think again")}
      </button>
    </div>
  );
}
