import { useState } from "preact/hooks";
import { t } from "./text.ts";

interface ShareButtonProps {
  readonly label: string;
  /** The message that goes before the link. */
  readonly text: string;
  /** The button is disabled until there is one. */
  readonly url: string | undefined;
  readonly onShare: () => void;
}

/** Opens the device's share sheet. Without one it copies the message, or else shows it to be copied by hand. */
export function ShareButton({ label, text, url, onShare }: ShareButtonProps) {
  const message = `${text} ${url}`;
  const [done, setDone] = useState<{ message: string; isCopied: boolean } | undefined>(undefined);
  const share = async () => {
    if (url === undefined) return;
    onShare();
    try {
      if (navigator.share) return await navigator.share({ text, url });
      await navigator.clipboard.writeText(message);
      setDone({ message, isCopied: true });
    } catch (error) {
      const isDismissed = error instanceof Error && error.name === "AbortError";
      if (!isDismissed) setDone({ message, isCopied: false });
    }
  };
  const isCopied = done?.message === message ? done.isCopied : undefined;
  return (
    <>
      {/* With `disabled`, a dialog would pass over it and focus a field, which opens a phone's keyboard. */}
      <button type="button" class="primary" aria-disabled={url === undefined} onClick={share}>
        {label}
      </button>
      <p role="status">{isCopied && t("The link is copied. Paste it into a message.")}</p>
      {isCopied === false && (
        <input
          class="copy-by-hand"
          readOnly
          value={message}
          aria-label={t("Text to copy")}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}
