import {
  type Game,
  greedyHost,
  guess,
  hint,
  newGame,
  perfectHost,
  type ReviewedMove,
  review,
  Solver,
  timeLimit,
  type WordList,
} from "evil-hangman";
import { createChance } from "../src/basics/chance.ts";
import { DEFAULT_THINK_SECONDS } from "../src/search/limit.ts";
import { median, milliseconds, quantile, report } from "./measure.ts";

const LENGTHS = [3, 4, 5, 6, 7, 8, 9, 10];
const SEEDS = Array.from({ length: 10 }, (_, seed) => String(seed));

const liveSolver = () => new Solver({ limit: timeLimit(DEFAULT_THINK_SECONDS, () => performance.now()) });

/** A person's guess: any open letter, the commoner in the pool the likelier. */
function casualLetter(game: Game): string {
  return createChance(`${game.seed}/${game.moves.length}`).pick(hint(game).letters, (row) => row.inWords ** 2).letter;
}

function spread(times: readonly number[]): string {
  return `median ${median(times).toFixed(1)} ms, p99 ${quantile(times, 0.99).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`;
}

/** Host and hint have a solver each, new for every game, so neither is helped by the other's cache. */
export function benchPerfectPlay(list: WordList): void {
  const moves = { host: [] as number[], hint: [] as number[] };
  const unproven = { host: 0, hint: 0 };
  for (const length of LENGTHS) {
    const fair = new Solver().par(newGame(list, { length, misses: 1 }).pool).high + 1;
    for (const misses of [8, 12, fair]) {
      for (const seed of SEEDS) {
        const [host, solver] = [perfectHost(liveSolver()), liveSolver()];
        let game = newGame(list, { length, misses, seed: `${seed}/${misses}` });
        while (game.status === "playing") {
          const letter = casualLetter(game);
          moves.hint.push(
            milliseconds(() => (unproven.hint += Number(!hint(game, { strategy: "perfect", solver }).proven))),
          );
          moves.host.push(milliseconds(() => (game = guess(game, letter, host))));
          unproven.host += Number(game.moves.at(-1)?.unproven);
        }
      }
    }
  }
  for (const player of ["host", "hint"] as const) {
    const times = moves[player];
    report(
      `Perfect ${player}`,
      `${times.length - unproven[player]} of ${times.length} moves proven; ${spread(times)}`,
      "99%",
    );
  }
}

/** The screens ask for a brief review; JSON has every best letter. */
export function benchReview(list: WordList): void {
  const games = LENGTHS.flatMap((length) =>
    SEEDS.slice(0, 3).map((seed) => {
      let game = newGame(list, { length, misses: 8, seed });
      while (game.status === "playing") game = guess(game, casualLetter(game), greedyHost);
      return game;
    }),
  );
  for (const brief of [true, false]) {
    const moves: ReviewedMove[] = [];
    const times = games.map((game) =>
      milliseconds(() => moves.push(...review(game, { host: "greedy", solver: liveSolver(), brief }).moves)),
    );
    const proven = `${moves.filter((move) => move.proven).length} of ${moves.length} moves proven`;
    report(
      `Review ${brief ? "as shown" : "as JSON"}, ${games.length} games`,
      `median ${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms; ${proven}`,
    );
  }
}

export function benchEscape(list: WordList): void {
  const outcomes = LENGTHS.filter((length) => length >= 6 && list.lengths.includes(length)).map((length) => {
    const start = performance.now();
    const found = review(newGame(list, { length, misses: 8 }), { host: "greedy", solver: liveSolver() }).escape;
    return `${length}: ${found?.outcome} in ${(performance.now() - start).toFixed(0)} ms`;
  });
  report("Escape from the start, 8 misses", outcomes.join(", "));
}
