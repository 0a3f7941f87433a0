import { type Hint, hint } from "../../analysis/hint.ts";
import { readTypedGame } from "../../game/typed-phrase.ts";
import type { GuesserName } from "../../players/guessers.ts";
import type { Solver } from "../../search/solver.ts";
import { hintReason } from "../../wording/hint.ts";
import { BLANK } from "../../words/pattern.ts";
import type { WordList } from "../../words/word-list.ts";
import { someWords } from "./views.ts";

const WORDS_SHOWN = 300;

export interface SolverQuestion {
  readonly pattern: string;
  readonly missed: string;
  readonly strategy: GuesserName;
}

export interface SolverView {
  /** What was typed, as it was understood. */
  readonly pattern: string;
  readonly missed: readonly string[];
  readonly locale: string;
  /** Once nothing else fits. */
  readonly answer: string | undefined;
  readonly hint: Hint;
  readonly reason: string;
  /** Which word of a phrase the hint is about, from 1, where the words are solved one by one. */
  readonly wordNumber: number | undefined;
}

export interface ShapesView {
  readonly name: string;
  readonly size: number;
  readonly hasPhrases: boolean;
  readonly shapesByLength: ReadonlyMap<number, readonly string[]>;
}

export function solverView(list: WordList, question: SolverQuestion, solver: Solver): SolverView {
  const { parts, missed } = readTypedGame(list, question.pattern, question.missed);
  const positions = parts.flatMap(({ position }) => position ?? []);
  // The word that is nearest to solved gives the safest guess.
  const [unfinished] = positions
    .filter(({ pattern }) => pattern.includes(BLANK))
    .sort((a, b) => a.pool.size - b.pool.size);
  const focus = unfinished ?? positions[0]!;
  const advice = hint(focus, { strategy: question.strategy, solver });
  const words = parts.map(({ pattern, position }) =>
    position ? list.withAccents(position.pool.words()[0]!) : pattern,
  );
  return {
    pattern: parts.map(({ pattern }) => pattern).join(" "),
    missed,
    locale: list.spelling.locale,
    answer: positions.every(({ pool }) => pool.size === 1) ? words.join(" ") : undefined,
    hint: { ...advice, words: someWords(advice.words, WORDS_SHOWN, list) },
    reason: hintReason(advice),
    wordNumber: parts.length > 1 ? parts.findIndex(({ position }) => position === focus) + 1 : undefined,
  };
}

export function shapesView(list: WordList): ShapesView {
  return {
    name: list.name,
    size: list.size,
    hasPhrases: list.options.phrases === true,
    shapesByLength: new Map(list.lengths.map((length) => [length, list.shapes(length)])),
  };
}
