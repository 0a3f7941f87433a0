import { counted, grouped, quoted } from "../../basics/text.ts";
import { describeReason } from "../../words/skipped.ts";
import type { ReadingView } from "../engine/views.ts";
import { sentence } from "../wording.ts";

/** What the reader understood of a word file. */
export function ReadingReport({ reading }: { reading: ReadingView }) {
  const { size, encoding, layout, alphabet, lengths, words, skipped, notices } = reading;
  const most = Math.max(...lengths.map((each) => each.words));
  return (
    <>
      <h2>{counted(size, "playable word")}</h2>
      <p class="sample">
        {words.join(", ")}
        {words.length < size && "…"}
      </p>
      <dl class="facts">
        <dt>Read as</dt>
        <dd>
          {layout}, in {encoding}
        </dd>
        <dt>Alphabet</dt>
        <dd>{alphabet.join(" ")}</dd>
        {notices.length > 0 && <dt>Note</dt>}
        {notices.length > 0 && <dd>{notices.map(sentence).join(" ")}</dd>}
      </dl>
      <h3>Words by length</h3>
      <ol class="bar-list">
        {lengths.map((each) => (
          <li key={each.length}>
            <span>{counted(each.length, "letter")}</span>
            <span class="bar" style={{ "--share": each.words / most }} />
            <span class="count">{grouped(each.words)}</span>
          </li>
        ))}
      </ol>
      {skipped.length > 0 && <h3>Skipped</h3>}
      {skipped.map((each) => (
        <p key={each.reason}>
          <b>{describeReason(each)}:</b>{" "}
          {each.examples.map(({ line, text }) => `${quoted(text)} (line ${line})`).join(", ")}
        </p>
      ))}
    </>
  );
}
