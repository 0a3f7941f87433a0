import { useEffect, useState } from "preact/hooks";
import { listAddress } from "./addresses.ts";
import { ReaderStatus } from "./reader-status.tsx";
import { useOwnLists } from "./use-own-lists.ts";
import { useReader } from "./use-reader.ts";

const PASTE_NAME = "Pasted list";
/** A browser takes seconds to lay out a much longer text in a box, so such a paste is read without being shown. */
const LONGEST_SHOWN = 30_000;
const EXAMPLE = "necessary\nice cream\nle chien - dog";

/** Makes a list of a file or a paste, and opens it. */
export function NewList() {
  const lists = useOwnLists();
  const reader = useReader();
  const [text, setText] = useState("");

  const read = (name: string, file: Blob) =>
    reader.read(name, file, { name, phrases: true }, async (source) => {
      location.hash = listAddress(await lists.add(name.replace(/(?<=.)\.\w{1,5}$/, ""), source));
    });
  const readFile = (file: File | undefined) => file && read(file.name, file);
  useFileDrop(readFile);

  const takeLongPaste = (event: InputEvent & { currentTarget: HTMLTextAreaElement }) => {
    const pasted = event.data ?? event.dataTransfer?.getData("text/plain") ?? "";
    if (pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    void read(PASTE_NAME, new Blob([value.slice(0, selectionStart), pasted, value.slice(selectionEnd)]));
  };

  return (
    <>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (reader.reading !== PASTE_NAME) void read(PASTE_NAME, new Blob([text]));
        }}
      >
        <label class="field">
          Type or paste words
          <textarea
            rows={5}
            required
            dir="auto"
            spellcheck={false}
            autocapitalize="none"
            placeholder={EXAMPLE}
            value={text}
            onBeforeInput={takeLongPaste}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <div class="actions">
          <button type="submit" class="primary">
            Make a list
          </button>
        </div>
      </form>
      <ReaderStatus reader={reader} />
      <label class="drop-zone">
        <b>Choose a file</b> or drop one here
        <small>Text, CSV, JSON or an Excel workbook, in any alphabet</small>
        <input
          type="file"
          class="visually-hidden"
          onChange={({ currentTarget }) => {
            readFile(currentTarget.files?.[0]);
            // Otherwise choosing the same file again would be no change.
            currentTarget.value = "";
          }}
        />
      </label>
    </>
  );
}

/** The whole window takes the drop: a near miss would make the browser leave the page for the file. */
function useFileDrop(onFile: (file: File | undefined) => void): void {
  useEffect(() => {
    const take = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") onFile(event.dataTransfer.files[0]);
    };
    const listening = new AbortController();
    addEventListener("dragover", take, listening);
    addEventListener("drop", take, listening);
    return () => listening.abort();
  }, [onFile]);
}
