import type { Command } from "commander";
import { localDate } from "../../analysis/calendar.ts";
import { dailyPuzzle } from "../../analysis/daily.ts";
import { playGame } from "../../course/run-game.ts";
import { perfectHost } from "../../players/hosts.ts";
import { Solver } from "../../search/solver.ts";
import { dailyResult } from "../../wording/daily.ts";
import { wrapped } from "../output.ts";
import { checkSaveable, saveRecord } from "../record-files.ts";
import { Terminal } from "../terminal.ts";

interface DailyOptions {
  readonly date?: string;
  readonly plain?: boolean;
  readonly save?: string;
}

export function dailyCommand(command: Command): void {
  command
    .description("play the day's puzzle, the same for everyone")
    .option("--date <YYYY-MM-DD>", "another day's puzzle")
    .option("--plain", "no gallows and no colour")
    .option("--save <file>", "keep the game in a file, to review it")
    .action(daily);
}

async function daily({ date = localDate(new Date()), plain, save }: DailyOptions): Promise<void> {
  const puzzle = await dailyPuzzle(date);
  if (save !== undefined) await checkSaveable(save);
  const terminal = new Terminal({ plain });
  const missed = puzzle.moves.filter((move) => move.miss).map((move) => move.letter);
  terminal.say(terminal.colours.bold(`Daily puzzle, ${date}`));
  terminal.say(
    wrapped(`${puzzle.pool.size} words still fit. The host is perfect, and you have just enough misses to beat it.`),
  );
  if (missed.length > 0) terminal.say(`Already missed: ${missed.join(" ")}`);

  const solver = new Solver();
  const game = await terminal.during(() =>
    playGame(puzzle.list, terminal, {
      debug: false,
      underWay: puzzle,
      host: perfectHost(solver),
      solver,
      illustrate: (each, text) => terminal.illustrate(each, text),
      onMove: save === undefined ? undefined : (each) => saveRecord(save, each, "perfect"),
    }),
  );
  if (game) terminal.say(`\n${dailyResult(date, game)}`);
}
