// The one measure by which candidates are compared: how much what a plan extracts looks like a list of words.
// Each line scores from 0 to 1: how much its words look like words, times a factor for each other thing that the plan
// asks us to believe of it. A plan's score is the mean of its lines, so one line in twenty moves it by 0.05 at most.
import type { Entry } from "../../words/entry.ts";
import { isWord } from "../../words/letters.ts";
import { tokens } from "../extract/cells.ts";
import { rowReader } from "../extract/entries.ts";
import type { Row } from "../extract/lines.ts";
import type { Plan } from "../plan.ts";
import type { Column } from "./columns.ts";
import { isList, isSentence, mean, repeats, startsCapital, startsLowerCase } from "./signs.ts";
import { isLinkingWord, namesGroup } from "./vocabulary.ts";

export type Candidate = ReturnType<typeof tryPlan>;

const ROWS_SCORED = 200;
/** In words. Nearly every title and saying is within it, and a wrapped line of words is beyond it. */
const LONGEST_PHRASE = 7;
/** What is left in a text that should have been cut: a delimiter, a wide gap, a blank to fill or a quoted string. */
const UNCUT = /[\t|;:=[\]{}]|,\S| [-–—] |\S {2}|___|--|["'],/;
/** A number, an address, a file's name, phonetics, or a character of which no keyboard has enough. */
const NO_WORD = /^\P{L}*$|^\S*\d\S*$|[@ˈ\p{sc=Han}]|\.\p{L}{3}|^\//u;

/** Extracts the first rows by a plan, and scores the result. With `phrases`, the user has said to expect them. */
export function tryPlan(plan: Plan, sample: readonly Row[], columns: readonly Column[], phrases = false) {
  const rows = sample.slice(0, ROWS_SCORED);
  const body = rows.slice(plan.header ? 1 : 0);
  const lines = new Map(body.map((row) => [row.line, { row, entries: [] as Entry[], kept: 1 }]));
  const isExplained = columns.map(({ heading, cells }) => heading !== "" || repeats(cells));
  const read = rowReader(plan, {
    add: (entry, line) => lines.get(line)!.entries.push(entry),
    // To leave out a cell costs the more, the more it looks like a word or an uncut line.
    leaveOut(_, text, line, column) {
      if (isExplained[Number(column)] === false) lines.get(line)!.kept *= UNCUT.test(text) || isWord(text) ? 0.85 : 1;
    },
  });
  rows.forEach(read);

  const isNamed = plan.word !== "all" && columns[plan.word ?? 0]?.role !== undefined;
  const trustsPhrases = isNamed || (phrases && lines.size > 1);
  const seen = new Set<string>();
  const isRepeat = (word: string) => plan.layout !== "spaced" && !plan.lists && seen.size === seen.add(word).size;
  const byLine = mean([...lines.values()], ({ row, entries, kept }) => {
    if (!entries[0]) return 0.3;
    const words = mean(entries, ({ word }) => wordScore(word, trustsPhrases) * (isRepeat(word) ? 0.5 : 1));
    const company = entries[1] ? listScore(entries, plan, trustsPhrases) : clueScore(entries[0], plan);
    // The line may lack the delimiter that the plan expects. Words that are wrapped may end on a line of one.
    const expectsCut = plan.delimiter !== undefined || (plan.layout === "spaced" && row !== rows.at(-1));
    const isUncut = expectsCut && (plan.layout === "glossary" ? !row.cells[1] : row.cells.length === 1);
    const uncut = !isUncut ? 1 : isWord(entries[0].word) ? 0.5 : 0.3;
    return words * company * uncut * Math.max(kept, 0.7);
  });
  const entries = [...lines.values()].flatMap((line) => line.entries);
  // A list of one entry is rare.
  return { plan, columns, entries, score: byLine * (entries.length === 1 ? 0.65 : 1) };
}

function wordScore(text: string, trustsPhrases: boolean): number {
  if (isWord(text) && !NO_WORD.test(text)) return 1;
  if (UNCUT.test(text)) return 0.25;
  if (NO_WORD.test(text) || isList(text)) return 0.4;
  const words = tokens(text);
  if (/\d/.test(text)) return 0.7;
  if (words.length <= 2) return 0.95;
  if (readsAsPhrase(words, trustsPhrases)) return words.length > LONGEST_PHRASE ? 0.6 : 0.8;
  return words.length > LONGEST_PHRASE ? 0.3 : words.every(startsCapital) ? 0.78 : 0.5;
}

/** How likely it is that a line's several words are a list, and not a pair, a phrase or a word with its clue. */
function listScore(entries: readonly Entry[], plan: Plan, trustsPhrases: boolean): number {
  const words = entries.map(({ word }) => word);
  if (plan.group === "header" || typeof plan.group === "number") {
    if (UNCUT.test(entries[0]!.group ?? "") && plan.layout === "table") return 0.25;
    const capitalised = words.length > 2 ? 0.95 : 0.85;
    return mean(entries, ({ group = "" }) => (namesGroup(group) ? 1 : startsCapital(group) ? capitalised : 0.8));
  }
  if (plan.layout === "spaced" && readsAsPhrase(words, trustsPhrases && words.length > 2)) return 0.5;
  if (words.length === 2) return 0.72;
  if (plan.layout === "spaced" && words.length <= LONGEST_PHRASE) return words.every(startsCapital) ? 0.8 : 0.9;
  const startsWithName = startsCapital(words[0]!) && words.slice(1).every(startsLowerCase);
  return startsWithName || words.some((word) => word.includes(" ")) ? 0.85 : 1;
}

/** How likely it is that what stands beside a word is its clue or its group. */
function clueScore({ clue }: Entry, { layout, word = 0, ...plan }: Plan): number {
  if (word === "all" || layout === "cards" || plan.clue === undefined || !clue) return 1;
  if (plan.clue < word) return UNCUT.test(clue) ? 0.5 : 0.8;
  // "fig a soft fruit" is very like "break the ice slowly".
  if (plan.delimiter === "space" || /[\t|]/.test(clue)) return 0.7;
  const words = tokens(clue);
  if (words.length === 1) return layout === "glossary" ? 1 : 0.9;
  return isList(clue) || (words.length > 2 && !readsAsPhrase(words, false)) ? 0.87 : 1;
}

/** A title or a saying has small words such as "the", or one capital, or a full stop. A run of words has none. */
function readsAsPhrase(words: readonly string[], isTrusted: boolean): boolean {
  const linking = mean(words, isLinkingWord);
  const isCapitalised = startsCapital(words[0]!) && !words.every(startsCapital);
  if (words.length > LONGEST_PHRASE) return isSentence(words.join(" ")) || (isCapitalised && linking >= 0.25);
  return isTrusted || isCapitalised || (linking >= 0.25 && linking < 0.8);
}
