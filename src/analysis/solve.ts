import { openingPositions } from "../game/position.ts";
import { FIXED_MISSES } from "../players/difficulty.ts";
import { frequencyGuesser } from "../players/guessers.ts";
import type { Par } from "../search/limit.ts";
import type { WordList } from "../words/word-list.ts";
import { isWinCertain, type ParReport, parReport } from "./par.ts";

/** What is known of one word length. */
export interface Solution extends ParReport {
  readonly length: number;
  readonly words: number;
  readonly proven: boolean;
  /** A first guess that holds the misses to `par`. */
  readonly opening: string;
  /** Whether a win is guaranteed at that difficulty; null while it is unproven. */
  readonly hard: boolean | null;
  readonly easy: boolean | null;
}

/** Describes a length from its par, or from the bounds that a search has reached so far. */
export function solution(list: WordList, length: number, par: Par): Solution {
  const report = parReport(par);
  return {
    length,
    words: list.words(length).length,
    ...report,
    proven: par.proven,
    opening: par.letter ?? frequencyGuesser(openingPositions(list, length)[0]!).letter,
    hard: isWinCertain(report, FIXED_MISSES.hard) ?? null,
    easy: isWinCertain(report, FIXED_MISSES.easy) ?? null,
  };
}
