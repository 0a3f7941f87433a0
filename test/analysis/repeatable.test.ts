// Under a limit by work, no result may depend on what the solver was asked before.
import { expect, test } from "vitest";
import {
  bundledWordList,
  createWordList,
  fairMisses,
  guess,
  hint,
  newGame,
  perfectHost,
  review,
  Solver,
  workLimit,
} from "../../src/index.ts";
import { advise } from "../../src/sitting/advice.ts";
import { Sitting } from "../../src/sitting/sitting.ts";
import { play } from "../support/games.ts";

const list = createWordList((await bundledWordList()).words(4));
const game = newGame(list, { length: 4, misses: 13 });
const lost = play(newGame(list, { length: 4, misses: 6 }), "eaiouyst");
// Too little to finish, so that anything left in the cache would show.
const limited = () => new Solver({ limit: workLimit(100) });

const QUESTIONS = {
  review: (solver) => review(lost, { host: "greedy", solver }),
  "perfect host": (solver) =>
    guess(game, "s", perfectHost(solver)).moves.map(({ pattern, unproven }) => [pattern, unproven]),
  "perfect hint": (solver) => hint(game, { strategy: "perfect", solver }),
  "outwit hint": (solver) => hint(game, { strategy: "outwit", solver }),
  "game's hint": (solver) => advise(new Sitting(game, "greedy", solver)),
  fair: (solver) => fairMisses(list, 4, solver),
};

test("a solver that has been used answers like a new one", () => {
  const answers = (solverFor) =>
    Object.fromEntries(Object.entries(QUESTIONS).map(([name, ask]) => [name, ask(solverFor())]));
  const fresh = answers(limited);
  expect([fresh.fair.unproven, fresh["perfect hint"].proven, fresh.review.moves[0].proven]).toEqual([
    true,
    false,
    false,
  ]);
  const used = limited();
  for (let round = 0; round < 5; round++) expect(answers(() => used)).toEqual(fresh);
});
