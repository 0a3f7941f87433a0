import { useLayoutEffect, useRef } from "preact/hooks";

/** The ref for a `dialog` that opens as it appears. Where it has choices, the focus starts on the first that is made. */
export function useModal() {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("input:checked")?.focus();
  }, []);
  return dialog;
}
