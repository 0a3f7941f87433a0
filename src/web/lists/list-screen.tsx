import { useMemo, useRef } from "preact/hooks";
import { counted } from "../../basics/text.ts";
import type { ReadOptions } from "../../reading/notice.ts";
import { messageOf, sentence } from "../board/wording.ts";
import type { OwnList } from "../engine/own-list.ts";
import { MY_LISTS } from "./addresses.ts";
import { EntryTable } from "./entry-table.tsx";
import { ExportButton } from "./export-button.tsx";
import { LanguageAdvice, LanguageCard } from "./language-card.tsx";
import { ListName } from "./list-name.tsx";
import type { OpenList } from "./open-list.ts";
import { contentOf } from "./own-lists.ts";
import { ReaderStatus } from "./reader-status.tsx";
import { ReadingCard } from "./reading-card.tsx";
import { SkippedCard } from "./skipped-card.tsx";
import { useCheck } from "./use-check.ts";
import { useOwnLists } from "./use-own-lists.ts";
import { useReader } from "./use-reader.ts";
import { WaysToPlay } from "./ways-to-play.tsx";

/** One list: its entries to edit, how they were read, and the ways to play them. */
export function ListScreen({ list, open }: { list: OwnList; open: OpenList }) {
  const lists = useOwnLists();
  const reader = useReader();
  const notes = useRef<HTMLDivElement>(null);
  const { value: checked, error } = useCheck(list);
  const check = checked?.check;
  const isReading = reader.reading !== undefined;
  const source = open.source.value;
  const flaws = useMemo(
    () => new Map(checked && [...checked.check.flaws].map(([index, flaw]) => [checked.entries[index]!, flaw])),
    [checked],
  );
  const problem = error === undefined ? check?.problem : messageOf(error);

  const readAgain = (options: ReadOptions, keep: "change" | "amend" = "change") => {
    const { firstFile } = list;
    const from = source ?? (firstFile && { file: new Blob([firstFile.bytes]), options: firstFile.options });
    if (!from) return;
    const { locale, phrases } = { ...list, ...options };
    void reader.read(list.name, from.file, { ...from.options, locale, phrases, ...options }, (read) =>
      open[keep]({ ...contentOf(read.inspection), phrases: phrases ?? list.phrases }, read),
    );
  };
  /** These bear on how a file is read too, but entries that were edited by hand are not thrown away for that. */
  const changeHowPlayed = (changes: Pick<OwnList, "locale"> | Pick<OwnList, "phrases">) => {
    open.change(changes);
    if (source?.inspection.entries === list.entries) readAgain(changes, "amend");
  };
  const language = {
    list,
    check,
    onLocale: (locale: string) => changeHowPlayed({ locale }),
    onKeepAccents: (keepAccents: boolean) => open.change({ keepAccents }),
  };
  const remove = async () => {
    if (await lists.delete(list)) location.replace(MY_LISTS);
  };

  return (
    <div class="sheet list-sheet">
      <div class="list-top">
        <div>
          <a class="back" href={MY_LISTS}>
            My lists
          </a>
          <ListName name={list.name} onChange={(name) => open.change({ name })} />
          <p class="lead" role="status">
            {check ? `${counted(check.size, "word")} to play` : error === undefined && "Checking the entries…"}
          </p>
        </div>
        <div class="actions">
          <ExportButton list={list} label="Export CSV" />
          <button type="button" onClick={remove}>
            Delete
          </button>
        </div>
      </div>
      {lists.summaries.value && lists.isUnsaved(list.id) && (
        <p class="problem">
          This browser did not store the list, so it will go when the page closes. Export it to keep it.
        </p>
      )}
      {problem && <p class="problem">{sentence(problem)}</p>}
      <div class="list-body">
        <div class="list-ways">
          {/* Nothing can be done with the old reading while a new one is on its way. */}
          <ReaderStatus reader={reader} />
          {!problem && !isReading && <WaysToPlay list={list} open={open} groups={check?.groups ?? []} />}
        </div>
        <div class="list-advice">
          <LanguageAdvice {...language} />
        </div>
        <button type="button" class="quiet to-notes" onClick={() => notes.current?.focus()}>
          Skipped, columns and language
        </button>
        <div inert={isReading}>
          <EntryTable open={open} entries={list.entries} flaws={flaws} />
        </div>
        <div class="stack list-notes" ref={notes} tabIndex={-1}>
          <SkippedCard list={list} flaws={flaws} source={source} onReadAgain={readAgain} />
          <ReadingCard
            list={list}
            source={source}
            onReadAgain={readAgain}
            onPhrases={(phrases) => changeHowPlayed({ phrases })}
            onEntries={(entries) => open.change({ entries })}
          />
          <LanguageCard {...language} />
        </div>
      </div>
    </div>
  );
}
