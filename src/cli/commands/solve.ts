import type { Command } from "commander";
import {
  jsonOption,
  type LengthRange,
  lengthRangeOption,
  lengthsIn,
  thinkOption,
  type WordOptions,
  withWordOptions,
} from "../options.ts";
import type { SolveSettings } from "../solve/run.ts";
import { loadWordList } from "../word-files.ts";

interface SolveOptions extends WordOptions, SolveSettings {
  readonly length?: LengthRange;
}

export function solveCommand(command: Command): void {
  command
    .description("find par, the fewest misses that can be guaranteed, for each length")
    .addOption(lengthRangeOption())
    .addOption(thinkOption("for each length", "no limit"))
    .addOption(jsonOption());
  withWordOptions(command).action(async (options: SolveOptions) => {
    const list = await loadWordList(options);
    const { runSolve } = await import("../solve/run.ts");
    await runSolve(list, lengthsIn(list, options.length), options);
  });
}
