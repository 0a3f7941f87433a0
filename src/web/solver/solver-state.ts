// The solver keeps nothing of its own: all of it is in the address, as `#/solver/list=common&pattern=_e__e_&missed=ai`.

import type { GuesserName } from "../../players/guessers.ts";
import { splitLetters } from "../../words/letters.ts";
import { BLANK } from "../../words/pattern.ts";
import type { SolverQuestion, SolverView } from "../engine/solving.ts";

/** `outwit` is left out: it plans against the greedy host, and this game is against a person. */
export const STRATEGIES = [
  { value: "eliminate", label: "Eliminate", note: "most words out" },
  { value: "frequency", label: "Frequency", note: "likeliest hit" },
  { value: "perfect", label: "Perfect", note: "fewest misses" },
] as const satisfies readonly { value: GuesserName; label: string; note: string }[];

export interface SolverState extends SolverQuestion {
  readonly list: string;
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
    strategy: (STRATEGIES.find(({ value }) => value === given.get("strategy")) ?? STRATEGIES[0]).value,
  };
}

export function solverAddress(state: SolverState): string {
  return `#/solver/${new URLSearchParams(Object.entries(state).filter(([, value]) => value !== ""))}`;
}

/** A space can be taken for mere spacing, and a slash cannot. */
export function asTyped(pattern: string): string {
  return pattern.replaceAll(" ", "/");
}

/** The solver's guess is in these places of the pattern, or in none. */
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
