import { expect, test } from "vitest";
import { errorText } from "../../src/web/board/error-text.ts";
import { readSolverState, solverAddress, withAnswer, withoutLastAnswer } from "../../src/web/solver/solver-state.ts";
import { guessReasonText } from "../../src/web/solver/solver-text.ts";
import { newDevice } from "../support/services.ts";

const stateOf = (rest) => readSolverState(rest, "common");
const solve = ({ engine }, state) => engine.ask((service) => service.analysis.solve(state.list, state));

test("a phrase is solved a word at a time, and each answer can be undone", async () => {
  const tab = newDevice().openTab();
  const secret = [..."a wonderful elephant"];
  let state = stateOf("pattern=_/_________/________");
  let view = await solve(tab, state);
  expect(guessReasonText(view)).toMatch(/^This guess is for word [23]\. Whatever the answer/);
  while (!view.answer) {
    const places = secret.flatMap((letter, place) => (letter === view.hint.letter ? [place] : []));
    const next = withAnswer(state, view, new Set(places));
    expect(withoutLastAnswer(next)).toEqual(state);
    state = next;
    view = await solve(tab, state);
  }
  expect(view.answer).toMatch(/^. wonderful elephant$/);
});

test("the address holds the whole state, and an unknown strategy gives the usual one", () => {
  const state = { list: "large", pattern: "_é_/__.", missed: "ai", asked: "i", strategy: "perfect" };
  expect(stateOf(solverAddress(state).replace("#/solver/", ""))).toEqual(state);
  expect(stateOf("strategy=nonsense").strategy).toBe("eliminate");
});

test.each([
  ["pattern=_e__e_&missed=ae&list=gone", "“e” is in the pattern, so it cannot be a missed letter too"],
  ["pattern=jaz_", "“jazz” has another “z”"],
])("a contradiction is named: %s", async (rest, text) => {
  expect(await solve(newDevice().openTab(), stateOf(rest)).catch(errorText)).toContain(text);
});
