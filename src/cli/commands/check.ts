import { type Command, Option } from "commander";
import { COURSES } from "../../players/courses.ts";
import type { CheckCommandOptions } from "../check/run.ts";
import { jsonOption, missesOption } from "../options.ts";

export function checkCommand(command: Command): void {
  command
    .description("find the bug in your own hangman program, in any language")
    .usage("[options] -- <command...>")
    .argument("[command...]", "what runs the program; {words}, {length} and {misses} are filled in")
    .addOption(new Option("--course <name>", "whose rule it must follow").choices(COURSES.map(({ name }) => name)))
    .option("--dictionary <path>", "the word file that it opens (default: the course's)")
    .option("--setup <answers>", "its answers before the first guess, such as '{length},{misses},n'")
    .addOption(missesOption("the misses that it should allow (default: the course's, or learned)"))
    .option("--seed <text>", "draws the random games", "1")
    .option("--cases", "print the directed games and their allowed answers, and run nothing")
    .addOption(jsonOption())
    .addHelpText("after", "\nExample: evil-hangman check --course duke -- python3 CleverHangman.py")
    .action(async (program: string[], options: CheckCommandOptions) => {
      const { runCheck } = await import("../check/run.ts");
      await runCheck(program, options);
    });
}
