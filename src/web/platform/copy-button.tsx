import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "./text.ts";

/** Where the clipboard is refused, as it is on plain http://, the text is shown, selected and copied from there. */
export function CopyButton({ label, text }: { label: string; text: string }) {
  const [isCopied, setIsCopied] = useState(false);
  const [refusals, setRefusals] = useState(0);
  const field = useRef<HTMLInputElement>(null);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setIsCopied(true);
    } catch {
      setRefusals(refusals + 1);
    }
  };
  useLayoutEffect(() => {
    if (!field.current) return;
    field.current.focus();
    field.current.select();
    setIsCopied(document.execCommand("copy"));
  }, [refusals]);
  return (
    <>
      <button type="button" class="primary" onClick={copy} onBlur={() => setIsCopied(false)} aria-live="polite">
        {isCopied ? t("Copied") : label}
      </button>
      {refusals > 0 && (
        <input
          ref={field}
          class="copy-by-hand"
          readOnly
          value={text}
          aria-label={t("Text to copy")}
          onFocus={(event) => event.currentTarget.select()}
          onBlur={() => setIsCopied(false)}
        />
      )}
    </>
  );
}
