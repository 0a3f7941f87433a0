// `--cases`: the directed games with their allowed answers, for a unit test or a grader.
import { answered, type CheckRules, type PendingAnswer, pendingAnswer, startGame } from "../../check/answers.ts";
import { directedCases } from "../../check/cases.ts";
import type { Case } from "../../check/program.ts";
import type { Game } from "../../game/game.ts";
import { type Colours, table } from "../output.ts";

export function casesJson(rules: CheckRules): object {
  const answersFrom = (testCase: Case, game: Game): object[] => {
    const turn = nextTurn(testCase, game, rules);
    return (turn?.allowed ?? []).map(({ pattern, pool }) => {
      const after = answered(turn!, pattern);
      const answers = answersFrom(testCase, after);
      return { letter: turn!.letter, pattern, words: pool.words(), missesLeft: after.missesLeft, answers };
    });
  };
  const cases = directedCases(rules).map((each) => ({
    ...each,
    answers: answersFrom(each, startGame(each, rules.misses)),
  }));
  return { course: rules.course.name, misses: rules.misses, cases };
}

function nextTurn(testCase: Case, game: Game, { course }: CheckRules): PendingAnswer | undefined {
  const letter = testCase.guesses[game.moves.length];
  return letter && game.status === "playing" ? pendingAnswer(testCase, game, letter, course) : undefined;
}

/** Every turn that a right program could come to, depth first. Open ties make it branch. */
function allowedTurns(testCase: Case, rules: CheckRules, game = startGame(testCase, rules.misses)): PendingAnswer[] {
  const turn = nextTurn(testCase, game, rules);
  if (!turn) return [];
  return [turn, ...turn.allowed.flatMap(({ pattern }) => allowedTurns(testCase, rules, answered(turn, pattern)))];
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
