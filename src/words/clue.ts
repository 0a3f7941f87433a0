import { plainMarks } from "./entry.ts";
import { isWord, splitLetters } from "./letters.ts";
import type { Spelling } from "./spelling.ts";

const GAP = "____";
/** A shorter answer is often inside another word by accident, as `cat` is in `catch`. */
const SHORTEST_INSIDE_A_WORD = 4;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** A clue with a gap wherever it names one of the answers, in any case and with any accents. */
export function withGaps(clue: string, answers: readonly string[], spelling: Spelling): string {
  const places = splitLetters(clue);
  const read = places.map((place) => spelling.read(plainMarks(place)).join(""));
  const whole = read.join("");
  const named = answers.filter((answer) => whole.includes(answer)).sort((a, b) => b.length - a.length);
  const isLetter = (index: number) => isWord(places[index] ?? "");

  /** Where the answer ends, if the clue names it from this place on. */
  function endOf(answer: string, start: number): number | undefined {
    let [text, end] = ["", start];
    while (text.length < answer.length && end < places.length) text += read[end++];
    if (text !== answer) return undefined;
    if (answer.length >= SHORTEST_INSIDE_A_WORD || UNSPACED_SCRIPT.test(answer)) return end;
    // A plural gives the answer away too.
    return isLetter(start - 1) || isLetter(read[end] === "s" ? end + 1 : end) ? undefined : end;
  }

  let shown = "";
  for (let start = 0; start < places.length; ) {
    const end = named.map((answer) => endOf(answer, start)).find((each) => each !== undefined);
    shown += end === undefined ? places[start] : GAP;
    start = end ?? start + 1;
  }
  return shown;
}
