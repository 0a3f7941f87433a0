import { counted } from "../../basics/text.ts";
import type { Thinking } from "../platform/worker-client.ts";
import type { Pending } from "./use-answer.ts";

export function ThinkingBar({ thinking, onCancel }: { thinking: Thinking; onCancel: () => void }) {
  return (
    <div class="thinking">
      <label>
        <span>Thinking… {counted(thinking.nodes, "position")}</span>
        <progress value={thinking.done} />
      </label>
      <button type="button" onClick={onCancel}>
        Cancel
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
      <p>Cancelled.</p>
      <button type="button" onClick={pending.retry}>
        Think again
      </button>
    </div>
  );
}
