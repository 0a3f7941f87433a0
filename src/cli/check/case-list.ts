// `--cases`: the directed games with their allowed answers, for a unit test or a grader.
import { directedCases } from "../../check/cases.ts";
import type { Case } from "../../check/program.ts";
import {
  allowedTurns,
  type CheckRules,
  firstStage,
  isOver,
  type Stage,
  stageAfter,
  turnAt,
} from "../../check/rules.ts";
import { type Colours, table } from "../output.ts";

export function casesJson(rules: CheckRules): object {
  const cases = directedCases(rules).map((game) => ({
    ...game,
    answers: answersFrom(firstStage(game, rules), game, rules),
  }));
  return { course: rules.course.name, misses: rules.misses, cases };
}

/** The allowed answers to the next guess, each with those that may follow it. */
function answersFrom(stage: Stage, game: Case, rules: CheckRules): object[] {
  const letter = game.guesses[stage.moves.length];
  if (letter === undefined || isOver(stage)) return [];
  const turn = turnAt(stage, letter, rules);
  return turn.allowed.map((family) => {
    const after = stageAfter(turn, family);
    const { pattern, missesLeft } = after;
    return { letter, pattern, words: family.pool.words(), missesLeft, answers: answersFrom(after, game, rules) };
  });
}

export function casesTable(rules: CheckRules, colours: Colours): string {
  const rows = directedCases(rules).flatMap((game) =>
    allowedTurns(game, rules).map((turn, index) => ({ game: index === 0 ? game : undefined, turn })),
  );
  return table<(typeof rows)[number]>(
    [
      { heading: "case", cell: ({ game }) => game?.name ?? "" },
      { heading: "pattern", cell: ({ turn }) => turn.before.pattern },
      { heading: "guess", cell: ({ turn }) => turn.letter },
      { heading: "allowed", cell: ({ turn }) => turn.allowed.map(({ pattern }) => pattern).join(" ") },
      { heading: "dictionary", cell: ({ game }) => game?.words.join(" ") ?? "" },
    ],
    rows,
    colours,
  );
}
