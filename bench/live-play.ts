import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as current from "evil-hangman";
import {
  type Game,
  greedyHost,
  guess,
  hint,
  newGame,
  perfectHost,
  type Review,
  Solver,
  type WordList,
  workLimit,
} from "evil-hangman";
import { createChance } from "../src/basics/chance.ts";
import { DEFAULT_WORK } from "../src/search/limit.ts";
import { median, milliseconds, quantile, report } from "./measure.ts";
import { releaseBuild } from "./release.ts";

const LENGTHS = [3, 4, 5, 6, 7, 8, 9, 10];
const SEEDS = Array.from({ length: 10 }, (_, seed) => String(seed));
/** What the release's front ends allowed a move. */
const RELEASE_SECONDS = 2;

const liveSolver = () => new Solver({ limit: workLimit(DEFAULT_WORK) });

/** A clock that stands still while other programs run. */
function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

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
    const fair = current.fairMisses(list, length).misses;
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

/** Three finished games of each length against the greedy host. */
function casualGames(list: WordList): Game[] {
  return LENGTHS.flatMap((length) =>
    SEEDS.slice(0, 3).map((seed) => {
      let game = newGame(list, { length, misses: 8, seed });
      while (game.status === "playing") game = guess(game, casualLetter(game), greedyHost);
      return game;
    }),
  );
}

/** The likely guesser's hint before every move of the games that `benchReview` reviews, against the slowest review. */
export async function benchLikely(list: WordList): Promise<void> {
  const cpuTime = (work: () => unknown) => {
    const start = cpuMilliseconds();
    work();
    return cpuMilliseconds() - start;
  };
  const games = casualGames(list);
  const slowestReview = Math.max(
    ...games.map((game) => cpuTime(() => current.review(game, { host: "greedy", solver: liveSolver(), brief: true }))),
  );
  report("The slowest review", `${slowestReview.toFixed(0)} ms`);
  const large = await current.bundledWordList("large");
  const positions = {
    "Likely hint": games.flatMap(({ moves }) => moves.map(({ before }) => before)),
    "Likely opening on large": LENGTHS.map((length) => newGame(large, { length, misses: 6 })),
  };
  for (const [name, each] of Object.entries(positions)) {
    let proven = 0;
    const times = each.map((game) => cpuTime(() => (proven += Number(hint(game, { strategy: "likely" }).proven))));
    const ratio = (Math.max(...times) / slowestReview).toFixed(2);
    report(name, `${ratio}× at worst; ${spread(times)}; ${proven} of ${times.length} proven`, "1×");
  }
}

/** A build of the library, with the list and the solver that it is measured on. */
interface Reviewer {
  readonly library: typeof current;
  readonly list: WordList;
  solver(): Solver;
}

/** The screens ask for a brief review; JSON has every best letter. */
export async function benchReview(list: WordList): Promise<void> {
  const records = casualGames(list).map((game) => current.toRecord(game, "greedy"));
  const old: typeof current = await import(pathToFileURL(join(releaseBuild("1.0"), "dist/library/index.js")).href);
  const release: Reviewer = {
    library: old,
    list: await old.bundledWordList("common"),
    solver: () => new old.Solver({ limit: old.timeLimit(RELEASE_SECONDS, cpuMilliseconds) }),
  };
  const bundled: Reviewer = { library: current, list, solver: liveSolver };
  // A copy of the list has no stored openings.
  const copied: Reviewer = { ...bundled, list: current.createWordList(list.words()) };

  for (const brief of [true, false]) {
    const measure = ({ library, list, solver }: Reviewer) => {
      const reviews: Review[] = [];
      const times = records.map((record) => {
        const game = library.replay(record, list);
        const start = cpuMilliseconds();
        reviews.push(library.review(game, { host: "greedy", solver: solver(), brief }));
        return cpuMilliseconds() - start;
      });
      const worst = Math.max(...times);
      return {
        worst,
        text: `median ${median(times).toFixed(0)} ms, worst ${worst.toFixed(0)} ms; ${findings(reviews)}`,
      };
    };
    console.log(`${records.length} reviews ${brief ? "as shown" : "as JSON"}, in CPU time`);
    const before = measure(release);
    report(`  release 1.0`, before.text);
    for (const [name, reviewer] of Object.entries({ Now: bundled, "Now, on a copy of the list": copied })) {
      const { worst, text } = measure(reviewer);
      const target = reviewer === bundled ? "0.5×, no fewer proven" : "";
      report(`  ${name}`, `${(worst / before.worst).toFixed(2)}× at worst; ${text}`, target);
    }
  }
}

function findings(reviews: readonly Review[]): string {
  const moves = reviews.flatMap((review) => review.moves);
  const escapes = ["found", "none", "timeout"].map(
    (outcome) => `${reviews.filter((review) => review.escape?.outcome === outcome).length} ${outcome}`,
  );
  return `${moves.filter((move) => move.proven).length} of ${moves.length} moves proven; escapes ${escapes.join(", ")}`;
}

/** The outwit guesser's line from the start, within the default limit. */
export function benchEscape(list: WordList): void {
  for (const length of LENGTHS.filter((each) => list.lengths.includes(each))) {
    const start = cpuMilliseconds();
    const { line, proven } = hint(newGame(list, { length, misses: 8 }), { strategy: "outwit", solver: liveSolver() });
    const time = `${(cpuMilliseconds() - start).toFixed(0)} ms`;
    report(`Outwit at length ${length}`, `${line?.misses} misses, ${proven ? "proven" : "unproven"}, in ${time}`);
  }
}
