import { useEffect, useMemo, useState } from "preact/hooks";
import { MAX_FILE_BYTES } from "../../reading/decode.ts";
import { ReadingReport } from "../components/reading-report.tsx";
import { useApp } from "../state/app.ts";
import { goToGame } from "../state/route.ts";
import { useAnswer } from "../state/use-answer.ts";
import type { OwnList } from "../storage/formats.ts";
import { messageOf, sentence } from "../wording.ts";

type Options = OwnList["options"];

export function WordsScreen() {
  const app = useApp();
  const kept = app.ownList.value;
  const [chosen, setChosen] = useState<OwnList["bytes"] | undefined>(undefined);
  const [changes, setChanges] = useState<Partial<Options>>({});
  const [pasted, setPasted] = useState("");
  // Until another is chosen, the screen shows the list that is kept.
  const file = useMemo((): OwnList | undefined => {
    const source = chosen ? { bytes: chosen, options: { name: "" } } : kept;
    return (
      source && {
        bytes: source.bytes,
        options: { ...source.options, ...changes, name: changes.name ?? source.options.name },
      }
    );
  }, [chosen, kept, changes]);
  const pending = useAnswer(file && ((service) => service.lists.read(file)), [file]);
  const options = file?.options ?? changes;
  const change = (more: Partial<Options>) => setChanges((earlier) => ({ ...earlier, ...more }));

  const choose = (name: string, bytes: OwnList["bytes"]) => {
    setChosen(bytes);
    change({ name, encoding: undefined, column: undefined });
  };
  const forget = () => {
    setChosen(undefined);
    setChanges(({ name: _, ...others }) => others);
  };
  const open = async (picked: File | undefined) => {
    if (!picked) return;
    try {
      // One byte over the limit is enough for the reader to refuse it.
      choose(picked.name, new Uint8Array(await picked.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()));
      setPasted("");
    } catch {
      app.notices.add({ text: `${picked.name} could not be opened. If it is a folder, choose a file inside it.` });
    }
  };
  useFileDrop(open);

  const textOption = (label: string, key: "locale" | "encoding" | "column", placeholder: string) => (
    <label class="field">
      {label}
      <input
        placeholder={placeholder}
        autocapitalize="none"
        spellcheck={false}
        value={options[key] ?? ""}
        onInput={(event) => change({ [key]: event.currentTarget.value || undefined })}
      />
    </label>
  );
  return (
    <div class="sheet two-columns">
      <div class="stack">
        <h1>Your own words</h1>
        <p class="lead">Text, CSV or JSON, in any alphabet. The list never leaves this device.</p>
        <label class="drop-zone">
          <b>Choose a file</b> or drop one here
          <input type="file" class="visually-hidden" onChange={(event) => open(event.currentTarget.files?.[0])} />
        </label>
        <label class="field">
          Or paste words
          <textarea
            rows={4}
            spellcheck={false}
            value={pasted}
            onInput={({ currentTarget: { value } }) => {
              setPasted(value);
              if (value) choose("pasted words", new TextEncoder().encode(value));
              else forget();
            }}
          />
        </label>
        <div class="fields three">
          {textOption("Language", "locale", "en")}
          {textOption("Column", "column", "detect")}
          {textOption("Encoding", "encoding", "detect")}
        </div>
        <label class="check">
          <input
            type="checkbox"
            checked={options.keepAccents ?? false}
            onChange={(event) => change({ keepAccents: event.currentTarget.checked })}
          />{" "}
          Keep accents: é is a letter apart from e
        </label>
      </div>
      <section class="card stack" aria-label="What was read">
        <div role="status">
          {!file && <p class="lead">What was read, and what was skipped, will appear here.</p>}
          {file && <p class="lead">{file.options.name}</p>}
          {pending.error !== undefined && <p class="problem">{sentence(messageOf(pending.error))}</p>}
        </div>
        {file && pending.value && (
          <>
            <div class="actions">
              <button type="button" class="primary" onClick={() => app.playOwnList(file).then(goToGame)}>
                Play these words
              </button>
              {kept && !chosen && (
                <button type="button" onClick={() => app.removeOwnList()}>
                  Remove from this device
                </button>
              )}
            </div>
            <ReadingReport reading={pending.value} />
          </>
        )}
      </section>
    </div>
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
