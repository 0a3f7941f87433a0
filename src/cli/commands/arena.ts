import { type Command, Option } from "commander";
import { type ArenaResult, DEFAULT_GAMES, MOST_GAMES, matches } from "../../analysis/arena.ts";
import { FIXED_MISSES } from "../../players/difficulty.ts";
import { GUESSER_NAMES, type GuesserName } from "../../players/guessers.ts";
import { FEATURED_HOSTS, type HostName } from "../../players/hosts.ts";
import {
  hostOption,
  jsonOption,
  type LengthRange,
  lengthRangeOption,
  lengthsIn,
  missesOption,
  thinkOption,
  type WordOptions,
  wholeNumber,
  withWordOptions,
} from "../options.ts";
import { coloursFor, notify, print, printJson, type TableColumn, table, wrapped } from "../output.ts";
import { interruptible, StatusLine, solverWithProgress } from "../progress.ts";
import { loadWordList } from "../word-files.ts";

interface ArenaOptions extends WordOptions {
  readonly length?: LengthRange;
  readonly misses: number;
  readonly host?: HostName;
  readonly guesser?: GuesserName;
  readonly games: number;
  readonly seed: string;
  readonly think?: number;
  readonly json?: boolean;
}

export function arenaCommand(command: Command): void {
  command
    .description("play every guesser against every host")
    .addOption(lengthRangeOption())
    .addOption(missesOption("a win is fewer misses than this").default(FIXED_MISSES.hard))
    .addOption(hostOption("only this host"))
    .addOption(new Option("--guesser <name>", "only this guesser").choices(GUESSER_NAMES))
    .option("--games <n>", "games against the sly host", wholeNumber(1, MOST_GAMES), DEFAULT_GAMES)
    .option("--seed <text>", "the sly host's seed", "1")
    .addOption(thinkOption("for each move", "no limit, but a fixed amount of work for outwit"))
    .addOption(jsonOption());
  withWordOptions(command).action(runArena);
}

async function runArena(options: ArenaOptions): Promise<void> {
  const list = await loadWordList(options);
  const lengths = lengthsIn(list, options.length);
  const hosts = options.host ? [options.host] : FEATURED_HOSTS;
  const guessers = options.guesser ? [options.guesser] : GUESSER_NAMES;
  const status = new StatusLine();
  const solver = solverWithProgress(options.think ?? Number.POSITIVE_INFINITY, status);
  const lineSolver = solverWithProgress(options.think, status);
  const results: ArenaResult[] = [];

  const isComplete = interruptible(status, () => {
    for (const length of lengths) {
      for (const result of matches(list, { ...options, length, hosts, guessers }, solver, lineSolver)) {
        results.push(result);
        status.task = `length ${length}: ${results.length} of ${lengths.length * hosts.length * guessers.length} matches played`;
        status.update({ nodes: solver.nodes });
      }
    }
    return true;
  });
  if (!isComplete) notify("interrupted; these are the matches played so far");
  if (options.json) printJson({ results: results.map(resultJson) });
  else print(resultsText(results, hosts, options.misses));
}

/** The keys are listed one by one so that the JSON stays the same if the library's objects change. */
function resultJson({ length, host, guesser, games, wins, meanMisses, worstMisses, proven }: ArenaResult): object {
  return { length, host, guesser, games, wins, meanMisses, worstMisses, proven };
}

/** Formats a table with a row for each length and guesser, and a column for each host. */
function resultsText(results: readonly ArenaResult[], hosts: readonly HostName[], misses: number): string {
  const colours = coloursFor();
  const rows = results.filter((result) => result.host === hosts[0]);
  const hostColumn = (host: HostName): TableColumn<ArenaResult> => ({
    heading: host,
    align: "right",
    cell: (row) =>
      scoreText(
        results.find((each) => each.length === row.length && each.guesser === row.guesser && each.host === host),
      ),
  });
  const legend = [
    `One game: its misses. Several: the games won (under ${misses} misses), then the mean and the worst misses.`,
    ...(results.every(({ proven }) => proven)
      ? []
      : ["* Unproven: a search reached its limit, so a player may have had a better move."]),
  ];
  return [
    table<ArenaResult>(
      [
        { heading: "length", align: "right", cell: (row) => String(row.length) },
        { heading: "guesser", cell: (row) => row.guesser },
        ...hosts.map(hostColumn),
      ],
      rows,
      colours,
    ),
    "",
    ...legend.map((line) => colours.dim(wrapped(line))),
  ].join("\n");
}

function scoreText(result: ArenaResult | undefined): string {
  if (!result) return "";
  const { games, wins, meanMisses, worstMisses, proven } = result;
  // The share is rounded down, so that 100% means that every game was won.
  const won = `${(Math.floor((1000 * wins) / games) / 10).toFixed(1)}%`;
  const score =
    games > 1
      ? `${won.padStart(7)} ${meanMisses.toFixed(2).padStart(5)} ${String(worstMisses).padStart(2)}`
      : `${wins ? "won" : "lost"} ${String(worstMisses).padStart(2)}`;
  return proven ? score : `*${score.trimStart()}`;
}
