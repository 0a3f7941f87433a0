// The list of a version 1 record is found again by trying the ways to read its file.
import { HangmanError, orRefusal } from "../../basics/error.ts";
import type { WordList } from "../../words/word-list.ts";
import { type Decoded, decodeText, type Page } from "../decode/text.ts";
import { detect } from "../detect/index.ts";
import type { ReadOptions } from "../notice.ts";
import { LAYOUT_NAMES, type Plan } from "../plan.ts";

/** A record of another list makes every reading fail, so they stop after three, or this much in all. */
const MOST_BYTES = 16 * 2 ** 20;
const WORD_COLUMNS = [0, 1, 2, 3, "all"] as const;
const MOST_GROUPS = 20;

type Read = (decoded: Decoded, options: ReadOptions) => { list: WordList };

export function* searchReadings(bytes: Uint8Array, today: Decoded, options: ReadOptions, read: Read) {
  if (today.encoding === "xlsx") return;
  // Version 1 took every file that was not Unicode for Western.
  const encoding = today.isGuess ? "windows-1252" : options.encoding;
  const decoded = today.isGuess ? decodeText(bytes, { encoding })! : today;
  const base = { ...options, encoding, plan: undefined, layout: undefined, group: undefined, phrases: false };
  const tried = new Set<string>();
  function attempt(each: ReadOptions): WordList[] {
    const key = JSON.stringify(each);
    if (tried.has(key) || tried.size >= Math.max(3, MOST_BYTES / bytes.length)) return [];
    tried.add(key);
    const list = orRefusal(() => read(decoded, each).list);
    return list instanceof HangmanError ? [] : [list];
  }

  const isAscii = bytes.every((byte) => byte > 0x07 && byte < 0x80);
  for (const plan of plansFor(decoded.pages[0]!, base)) {
    for (const scriptRules of isAscii ? [undefined] : [undefined, false]) {
      for (const list of attempt({ ...base, plan, scriptRules })) {
        yield list;
        // It kept only the arrays of nested data that were called "words", or the like.
        const groups = plan.layout === "json" || plan.layout === "code" ? list.groups.slice(0, MOST_GROUPS) : [];
        for (const group of groups) yield* attempt({ ...base, plan, scriptRules, group });
      }
    }
  }
}

/** Version 1 tidied no word, and knew neither headings nor markup nor the close of a letter. */
function plansFor(page: Page, options: ReadOptions): Plan[] {
  const plans = [undefined, ...Object.keys(LAYOUT_NAMES)]
    .map((layout) => orRefusal(() => detect(page, { ...options, layout }).plan))
    .flatMap((plan): Plan[] => {
      if (plan instanceof HangmanError) return [];
      const literal = { ...plan, literal: true, weight: undefined };
      const marked = plan.marked && ("some" as const);
      const whole = { ...literal, to: undefined, headings: undefined, html: undefined, omit: undefined, marked };
      const belowTop = { ...whole, from: (plan.from ?? 1) + 1 };
      const fromTop = { ...whole, from: undefined };
      return [literal, whole, belowTop, fromTop, { ...whole, header: undefined }, { ...fromTop, header: undefined }];
    });
  const bare = { clue: undefined, group: undefined, lists: undefined };
  return [...plans, ...plans.flatMap((plan) => WORD_COLUMNS.map((word) => ({ ...plan, ...bare, word })))];
}
