// A version 1 record has no plan, only a fingerprint. Its list is found again by trying the ways to read its file.
import { HangmanError } from "../basics/error.ts";
import type { WordList } from "../words/word-list.ts";
import { WESTERN } from "./decode/legacy.ts";
import { isZip } from "./decode/pages.ts";
import type { Page } from "./decode/text.ts";
import { detect } from "./detect/index.ts";
import { sampleOf } from "./detect/sample.ts";
import { LAYOUTS } from "./layouts/index.ts";
import type { ReadOptions } from "./notice.ts";
import type { Plan } from "./plan.ts";
import { textPages } from "./planned.ts";

/** A record of another list makes every reading fail, so they stop after about this much has been read. */
const MOST_BYTES = 16 * 2 ** 20;
/** Even of the largest file. */
const LEAST_TRIED = 3;
const WORD_COLUMNS = [0, 1, 2, 3, "all"] as const;
const MOST_GROUPS = 20;

/** The likeliest first. */
export function* rereadings(
  bytes: Uint8Array,
  options: ReadOptions,
  read: (options: ReadOptions) => WordList,
): Iterable<WordList> {
  if (isZip(bytes)) return;
  const tried = new Set<string>();
  function* attempt(each: ReadOptions): Iterable<WordList> {
    const key = JSON.stringify(each);
    if (tried.has(key) || tried.size >= Math.max(LEAST_TRIED, MOST_BYTES / bytes.length)) return;
    tried.add(key);
    yield* unlessRefused(() => read(each));
  }

  const asBefore = { ...options, plan: undefined, layout: undefined, group: undefined, phrases: false };
  // Version 1 took every file that was not Unicode for Western.
  const western = unlessRefused(() => textPages(bytes, asBefore)).some(({ doubt }) => doubt) ? WESTERN : undefined;
  const base = { ...asBefore, encoding: options.encoding ?? western };
  const isAscii = bytes.every((byte) => byte > 0x07 && byte < 0x80);
  for (const { pages } of unlessRefused(() => textPages(bytes, base))) {
    for (const plan of plansFor(pages[0]!, base)) {
      for (const scriptRules of isAscii ? [undefined] : [undefined, false]) {
        for (const list of attempt({ ...base, plan, scriptRules })) {
          yield list;
          // It kept only the arrays of nested data that were called "words", or the like.
          const groups = LAYOUTS[plan.layout]?.isNested ? list.groups.slice(0, MOST_GROUPS) : [];
          for (const group of groups) yield* attempt({ ...base, plan, scriptRules, group });
        }
      }
    }
  }
}

function* plansFor(page: Page, options: ReadOptions): Iterable<Plan> {
  const sample = sampleOf(page, options);
  const drafts = [
    ...unlessRefused(() => detect(page, options)),
    ...Object.values(LAYOUTS).flatMap((layout) => unlessRefused(() => layout.offer(sample).draft())),
  ];
  // Version 1 tidied no word, and knew neither headings nor markup nor the close of a letter.
  const plans = drafts.map(({ plan }): Plan => ({ ...plan, literal: true }));
  const plainer = plans.flatMap((plan): Plan[] => {
    const whole = {
      ...plan,
      to: undefined,
      headings: undefined,
      html: undefined,
      omit: undefined,
      marked: plan.marked && ("some" as const),
    };
    return [
      whole,
      { ...whole, from: sample.body[0]?.number },
      { ...whole, from: undefined },
      { ...whole, header: undefined },
      { ...whole, from: undefined, header: undefined },
    ];
  });
  yield* [plans[0] ?? [], plainer.slice(0, plainer.length / plans.length), plans, plainer].flat();
  for (const plan of [...plans, ...plainer]) {
    for (const word of WORD_COLUMNS) yield { ...plan, word, clue: undefined, group: undefined, lists: undefined };
  }
}

function unlessRefused<Result>(work: () => Result): Result[] {
  try {
    return [work()];
  } catch (error) {
    if (error instanceof HangmanError) return [];
    throw error;
  }
}
