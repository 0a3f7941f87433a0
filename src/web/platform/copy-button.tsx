import { useState } from "preact/hooks";
import { t } from "./text.ts";

/** Where the clipboard is refused, the text is shown to be copied by hand. */
export function CopyButton({ label, text }: { label: string; text: string }) {
  const [state, setState] = useState<"ready" | "copied" | "refused">("ready");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setState("copied");
    } catch {
      setState("refused");
    }
  };
  return (
    <>
      <button
        type="button"
        class="primary"
        onClick={copy}
        onBlur={() => state === "copied" && setState("ready")}
        aria-live="polite"
      >
        {state === "copied" ? t("Copied") : label}
      </button>
      {state === "refused" && (
        <input
          class="copy-by-hand"
          readOnly
          value={text}
          aria-label={t("Text to copy")}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}
