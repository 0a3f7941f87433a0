// The solver stores nothing. Its whole state is in the address, as `#/solver/list=common&pattern=_e__e_&missed=ai`.

import { splitLetters } from "../../words/letters.ts";
import { BLANK } from "../../words/pattern.ts";
import type { SolverQuestion, SolverView } from "../engine/solving.ts";

/** `outwit` is left out: it plans against the greedy host, and this game is against a person. */
export const STRATEGIES = ["eliminate", "frequency", "perfect"] as const;

export interface SolverState extends SolverQuestion {
  readonly list: string;
  readonly strategy: (typeof STRATEGIES)[number];
  /** The letters that were answered by tapping, in order, for Undo. */
  readonly asked: string;
}

export const NO_POSITION = { pattern: "", missed: "", asked: "" };

export function readSolverState(rest: string, usualList: string): SolverState {
  const given = new URLSearchParams(rest);
  return {
    list: given.get("list") ?? usualList,
    pattern: given.get("pattern") ?? "",
    missed: given.get("missed") ?? "",
    asked: given.get("asked") ?? "",
    strategy: STRATEGIES.find((name) => name === given.get("strategy")) ?? STRATEGIES[0],
  };
}

/** The strategy comes last, so that a pattern's own full stop is never taken for one that a chat app added. */
export function solverAddress({ list, pattern, missed, asked, strategy }: SolverState): string {
  const fields = Object.entries({ list, pattern, missed, asked, strategy });
  return `#/solver/${new URLSearchParams(fields.filter(([, value]) => value !== ""))}`;
}

/** Puts a slash between the words of a phrase, because a typed space can be read as a gap between letters. */
export function asTyped(pattern: string): string {
  return pattern.replaceAll(" ", "/");
}

/** The state after the person says in which places the solver's guess is. No places means a miss. */
export function withAnswer(state: SolverState, view: SolverView, places: ReadonlySet<number>): SolverState {
  const letter = view.hint.letter ?? "";
  const pattern = splitLetters(view.pattern).map((shown, place) => (places.has(place) ? letter : shown));
  return {
    ...state,
    pattern: asTyped(pattern.join("")),
    missed: view.missed.join("") + (places.size === 0 ? letter : ""),
    asked: state.asked + letter,
  };
}

export function withoutLastAnswer(state: SolverState): SolverState {
  const asked = splitLetters(state.asked);
  const last = asked.pop();
  const replaced = (text: string, by: string) =>
    splitLetters(text)
      .map((letter) => (letter === last ? by : letter))
      .join("");
  return {
    ...state,
    pattern: replaced(state.pattern, BLANK),
    missed: replaced(state.missed, ""),
    asked: asked.join(""),
  };
}
