// The worker's side of the solver screen: a hint for a typed position, and the shapes of a list's entries.
import { type HintReasons, reasonForHint } from "../../analysis/hint.ts";
import { type PhraseHint, phraseHint } from "../../analysis/phrase-hint.ts";
import type { Coded } from "../../basics/coded.ts";
import { readTypedGame } from "../../game/typed-phrase.ts";
import type { GuesserName } from "../../players/guessers.ts";
import type { Solver } from "../../search/solver.ts";
import type { WordList } from "../../words/word-list.ts";
import { someWords } from "./views.ts";

const WORDS_SHOWN = 300;

export interface SolverQuestion {
  readonly pattern: string;
  readonly missed: string;
  readonly strategy: GuesserName;
}

export interface SolverView extends PhraseHint {
  readonly missed: readonly string[];
  readonly locale: string;
  readonly reason: Coded<HintReasons>;
}

export interface ShapesView {
  readonly name: string;
  readonly size: number;
  readonly hasPhrases: boolean;
  /** A shape is a pattern before any guess, such as `____ ___`. */
  readonly shapesByLength: ReadonlyMap<number, readonly string[]>;
}

export function solverView(list: WordList, question: SolverQuestion, solver: Solver): SolverView {
  const typed = readTypedGame(list, question.pattern, question.missed);
  const { hint, ...phrase } = phraseHint(typed, { strategy: question.strategy, solver });
  return {
    ...phrase,
    hint: { ...hint, words: someWords(hint.words, WORDS_SHOWN, list) },
    missed: typed.missed,
    locale: list.spelling.locale,
    reason: reasonForHint(hint),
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
