// The rule that chooses the words of `everyday`: base words that are said at least once in a million words.
import { readEntries } from "./blocklist.ts";
import { countOf } from "./word-frequencies.ts";

const ONCE_IN_A_MILLION = 51;

/** `known` is the dictionary in which a word's stem is looked for. */
export function everydayRule(known: ReadonlySet<string>): (word: string) => boolean {
  const extras = new Set(readEntries(["everyday-extra.txt"]));
  return (word) => extras.has(word) || (countOf(word) >= ONCE_IN_A_MILLION && !isInflected(word, known));
}

/** Whether the word is a regular plural, tense, comparative or adverb of another. */
function isInflected(word: string, known: ReadonlySet<string>): boolean {
  const [, stem = "", ending] = /^(..+?)(ed|ing|ly|er|est)$/.exec(word) ?? /^(.+[^s])(s)$/.exec(word) ?? [];
  // An ending may change its stem: "hoped", "hopped", "tried", "gently", "boxes" and "tries".
  const bases = [stem, stem.replace(/(.)\1$/, "$1"), stem.replace(/ie?$/, "y"), stem.replace(/e$/, "")];
  if (ending !== "s") bases.push(stem + (ending === "ly" ? "le" : "e"));
  if (ending === "ly") bases.push(stem.replace(/al$/, ""));
  // "Teacher" and "forest" are no comparatives, since there is no "teachest" or "forer".
  const isCompared = known.has(`${stem}er`) && known.has(`${stem}est`);
  return bases.some((base) => known.has(base)) && (isCompared || (ending !== "er" && ending !== "est"));
}
