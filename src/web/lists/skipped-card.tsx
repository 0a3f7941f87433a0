import { grouped, quoted } from "../../basics/text.ts";
import type { Notice, ReadOptions } from "../../reading/notice.ts";
import type { Entry } from "../../words/entry.ts";
import { sentence } from "../board/wording.ts";
import type { Flaw } from "../engine/list-check.ts";
import { flawNote } from "./flaws.ts";
import type { OwnList } from "./formats.ts";
import type { Source } from "./own-lists.ts";

const EXAMPLES = 5;

interface SkippedCardProps {
  readonly list: OwnList;
  readonly flaws: ReadonlyMap<Entry, Flaw>;
  readonly source: Source | undefined;
  readonly onReadAgain: (options: ReadOptions) => void;
}

/** What will not be played, and what the reader guessed or left out. */
export function SkippedCard({ list, flaws, source, onReadAgain }: SkippedCardProps) {
  const notices: readonly Notice[] = source?.inspection.notices ?? list.notices.map((text) => ({ text }));
  if (flaws.size === 0 && notices.length === 0) return null;
  const wordsByFlaw = new Map<Flaw, string[]>();
  for (const [{ word }, flaw] of flaws) if (!wordsByFlaw.get(flaw)?.push(word)) wordsByFlaw.set(flaw, [word]);
  return (
    <section class="card stack skipped" aria-labelledby="skipped-title">
      <h2 id="skipped-title">{flaws.size > 0 ? "Skipped" : "Worth a look"}</h2>
      {[...wordsByFlaw].map(([flaw, words]) => (
        <p key={flaw}>
          <b>{flawNote(flaw)}:</b> {words.slice(0, EXAMPLES).map(quoted).join(", ")}
          {words.length > EXAMPLES && ` and ${grouped(words.length - EXAMPLES)} more`}
        </p>
      ))}
      {notices.map(({ text, remedy }) => (
        <p key={text}>
          {sentence(text)}{" "}
          {remedy && (
            <button type="button" class="quiet remedy" onClick={() => onReadAgain(remedy.options)}>
              {remedy.label}
            </button>
          )}
        </p>
      ))}
    </section>
  );
}
