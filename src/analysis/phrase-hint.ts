import type { TypedGame } from "../game/typed-phrase.ts";
import { BLANK } from "../words/pattern.ts";
import { type Hint, type HintOptions, hint } from "./hint.ts";

/** Advice on a typed word, or on a phrase whose words are solved one by one. */
export interface PhraseHint {
  /** What was typed, as it was understood. */
  readonly pattern: string;
  /** The whole word or phrase, once nothing else fits. */
  readonly answer: string | undefined;
  readonly hint: Hint;
  /** Which word the hint is about, from 1. It is undefined if there is only one. */
  readonly wordNumber: number | undefined;
}

/** The hint is about the unfinished word with the fewest candidates, because that gives the safest guess. */
export function phraseHint({ parts }: TypedGame, options: HintOptions): PhraseHint {
  const positions = parts.flatMap(({ position }) => position ?? []);
  const unfinished = positions.filter(({ pattern }) => pattern.includes(BLANK));
  const chosen = unfinished.sort((a, b) => a.pool.size - b.pool.size)[0] ?? positions[0]!;
  const words = parts.map(({ pattern, position }) => position?.list.withAccents(position.pool.words()[0]!) ?? pattern);
  return {
    pattern: parts.map(({ pattern }) => pattern).join(" "),
    answer: positions.every(({ pool }) => pool.size === 1) ? words.join(" ") : undefined,
    hint: hint(chosen, options),
    wordNumber: parts.length > 1 ? parts.findIndex(({ position }) => position === chosen) + 1 : undefined,
  };
}
