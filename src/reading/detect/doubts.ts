// What the user should be told of a plan that may be wrong.
import { isWord } from "../../words/letters.ts";
import { isHeading, type TextLine } from "../extract/lines.ts";
import { EVERY_LINE, type Notice } from "../notice.ts";
import { readingRefusal } from "../refusals.ts";
import type { Candidate } from "./measure.ts";
import type { Sample } from "./sample.ts";
import { mean, mostly, nearlyAll, startsLowerCase } from "./signs.ts";
import { isSingular } from "./vocabulary.ts";

/** Another reading with this share of the best score is a close call. */
const CLOSE_CALL = 0.75;
/** Below this score the entries may not be words at all. A sheet among others may be notes, so it needs more. */
const POOR_SCORE = { alone: 0.6, amongSheets: 0.85 };
const ENTRIES_SHOWN = 3;
const JOINED = /([;|_/])(?:.+?\1){2}/;
const YAML = /^ *- (?:\[["']|\{|\w+: .*\n +\w+: )/m;

export function doubtsAbout(best: Candidate, others: Candidate[], sample: Sample, isAmongSheets: boolean): Notice[] {
  const { plan, entries, columns, score } = best;
  const words = entries.map(({ word }) => word);
  const isTyped = plan.layout !== "json" && plan.layout !== "code" && sample.options.layout === undefined;
  const joined = words.length === 1 && sample.body.length === 1 && JOINED.exec(sample.body[0]!.text.slice(0, 200));
  if (isTyped && joined) throw readingRefusal("one-line", { mark: joined[1]! });

  const notices = closeCall(best, others);
  if (isTyped && YAML.test(sample.head)) notices.unshift({ code: "yaml" });
  if (!plan.header && score < POOR_SCORE[isAmongSheets ? "amongSheets" : "alone"] && mean(words, isWord) < 0.55)
    notices.push({ code: "unlike-words", values: { example: words.find((word) => !isWord(word))! } });
  // Where only letter case sets headings apart, or a header is in unknown words, they may be entries after all.
  const isKnown = plan.word === "all" || columns[plan.word ?? 0]?.role || mostly(columns, ({ role }) => !!role);
  const unknown = plan.header && !plan.field && !isKnown;
  const isDoubtful = (line: TextLine) => plan.headings?.startsWith("capital") && isHeading(line, plan.headings);
  const headings = unknown ? [columns[0]!.heading] : sample.lines.filter(isDoubtful).map(({ text }) => text);
  const remedy = unknown ? undefined : EVERY_LINE;
  if (headings[0])
    notices.push({ code: "doubtful-headings", values: { count: headings.length, example: headings[0] }, remedy });
  const isBare = plan.layout === "lines" && !(plan.from ?? plan.marked ?? plan.headings);
  if (isBare && /^\p{Lu}\p{Ll}/u.test(words[0] ?? "") && nearlyAll(words.slice(1), startsLowerCase))
    notices.push({ code: "doubtful-title", values: { example: words[0]! } });
  if (plan.lists && isSingular(columns[Number(plan.word ?? 0)]!.heading)) notices.push({ code: "split-at-commas" });
  return notices;
}

/** Shows the next best reading that an option can choose, from where the two differ. */
function closeCall(best: Candidate, others: readonly Candidate[]): Notice[] {
  for (const { plan, entries, score } of others) {
    const start = entries.findIndex(({ word }, i) => word !== best.entries[i]?.word);
    const { layout, word = 0 } = plan;
    // No option chooses a delimiter, and nobody wants a list that has one to be cut at every space instead.
    const isWanted = plan.delimiter === best.plan.delimiter || (layout !== best.plan.layout && layout !== "spaced");
    if (score < CLOSE_CALL * best.score || !best.entries[start] || !isWanted) continue;
    const [taken = [], other = []] = [best.entries, entries].map((each) => each.slice(start, start + ENTRIES_SHOWN));
    const byLayout = { layout, ...(layout === "lines" && { phrases: true }) };
    const options = layout === best.plan.layout ? { column: word === "all" ? word : `${word + 1}` } : byLayout;
    return [{ code: "close-call", values: { taken, other }, remedy: { code: "other-reading", options } }];
  }
  return [];
}
