import type { Notice, ReadOptions } from "../../reading/notice.ts";
import type { Entry } from "../../words/entry.ts";
import { t } from "../platform/text.ts";

interface CloseCallProps {
  readonly notices: readonly Notice[];
  readonly onKeep: () => void;
  readonly onReadAgain: (options: ReadOptions) => void;
}

/** The first rows of two readings that scored alike, to choose from. */
export function CloseCall({ notices, onKeep, onReadAgain }: CloseCallProps) {
  const notice = notices.find((each) => each.code === "close-call");
  if (!notice?.remedy) return null;
  const { options } = notice.remedy;
  return (
    <section class="card stack" aria-labelledby="close-call-title">
      <h2 id="close-call-title">{t("Which are the words to guess?")}</h2>
      <div class="close-call">
        <Choice entries={notice.values.taken} label={t("Keep these")} onChoose={onKeep} />
        <Choice entries={notice.values.other} label={t("Use these instead")} onChoose={() => onReadAgain(options)} />
      </div>
    </section>
  );
}

function Choice({ entries, label, onChoose }: { entries: readonly Entry[]; label: string; onChoose: () => void }) {
  return (
    <div>
      <ul>
        {entries.map(({ word, clue, group }, index) => (
          <li key={index}>
            <b>{word}</b> <small>{clue ?? group}</small>
          </li>
        ))}
      </ul>
      <button type="button" onClick={onChoose}>
        {label}
      </button>
    </div>
  );
}
