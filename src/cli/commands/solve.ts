import type { Command } from "commander";
import { type Solution, solution } from "../../analysis/solve.ts";
import { grouped } from "../../basics/text.ts";
import { FIXED_MISSES, lengthPar } from "../../players/difficulty.ts";
import type { Par } from "../../search/limit.ts";
import { parText } from "../../wording/par.ts";
import {
  jsonOption,
  type LengthRange,
  lengthRangeOption,
  lengthsIn,
  thinkOption,
  type WordOptions,
  withWordOptions,
} from "../options.ts";
import { coloursFor, notify, print, printJson, table } from "../output.ts";
import { interruptible, StatusLine, timedSolver } from "../thinking.ts";
import { loadWordList } from "../word-files.ts";

interface SolveOptions extends WordOptions {
  readonly length?: LengthRange;
  readonly think?: number;
  readonly json?: boolean;
}

export function solveCommand(command: Command): void {
  command
    .description("find par, the fewest misses that can be guaranteed, for each length")
    .addOption(lengthRangeOption())
    .addOption(thinkOption("for each length", "no limit"))
    .addOption(jsonOption());
  withWordOptions(command).action(solve);
}

async function solve(options: SolveOptions): Promise<void> {
  const list = await loadWordList(options);
  const lengths = lengthsIn(list, options.length);
  const status = new StatusLine();
  // Bounds are noted as they come, so that Ctrl-C loses nothing.
  const known = new Map<number, Par>();
  let current = 0;
  const solver = timedSolver(options.think ?? Number.POSITIVE_INFINITY, status, ({ par }) => {
    if (!par) return;
    known.set(current, par);
    status.task = `length ${current}: par is ${par.low} to ${par.high}`;
  });

  const isComplete = interruptible(status, () => {
    for (current of lengths) known.set(current, lengthPar(list, current, solver));
    return true;
  });
  const solutions = [...known].map(([length, par]) => solution(list, length, par));
  if (!isComplete) notify("interrupted; this is what is known so far");
  if (options.json) printJson({ lengths: solutions, nodes: solver.nodes });
  else print(solutionsTable(solutions));
}

function solutionsTable(solutions: readonly Solution[]): string {
  const colours = coloursFor();
  const certainty = (difficulty: "hard" | "easy") => ({
    heading: `${difficulty} (${FIXED_MISSES[difficulty]})`,
    cell: (row: Solution) => (row[difficulty] === null ? "unproven" : row[difficulty] ? "sure win" : "no"),
    paint: (text: string, row: Solution) => (row[difficulty] ? colours.green(text) : text),
  });
  return table<Solution>(
    [
      { heading: "length", align: "right", cell: (row) => String(row.length) },
      { heading: "words", align: "right", cell: (row) => grouped(row.words) },
      { heading: "par", align: "right", cell: (row) => (row.proven ? parText(row) : `${parText(row)} (unproven)`) },
      { heading: "opening", cell: (row) => row.opening },
      certainty("hard"),
      certainty("easy"),
    ],
    solutions,
    colours,
  );
}
