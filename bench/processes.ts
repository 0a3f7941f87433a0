import { basename, join } from "node:path";
import type { WordList } from "evil-hangman";
import { COMMAND, median, milliseconds, peakMebibytes, race, report, runNode, usageOf } from "./measure.ts";
import { releaseBuild } from "./release.ts";

const timed = (args: readonly string[], input?: string) => () => milliseconds(() => runNode(args, input));

export function benchStartUp(file: string, list: WordList): void {
  const length = list.lengths.includes(8) ? 8 : list.lengths[0];
  const game = [COMMAND, "--words", file, "--once"];
  const answers = `${["p", length, "h", ...new Set([..."eaiousrtnl", ...list.alphabet])].join("\n")}\n`;
  if (!runNode(game, answers).stdout.includes("you made")) throw new Error("the game was not played to its end");

  const [bare = 0, prompt = 0, whole = 0] = race(41, [timed(["-e", "0"]), timed([COMMAND]), timed(game, answers)]);
  const figure = (time: number) =>
    `${(time / bare).toFixed(2)}× node -e 0 (${time.toFixed(0)} ms against ${bare.toFixed(0)} ms)`;
  report("First prompt, bundled list", figure(prompt), "2×");
  report("A whole piped game", `${figure(whole)}, ${peakMebibytes(game, answers)}`, "4×, 150 MiB");
}

/** Runs that take less than this are repeated, and their median is taken. */
const SHORT_SECONDS = 5;
const SHORT_ROUNDS = 5;

/**
 * `solve` on each list, against release 1.0 on the same list. Where that does not finish, `unit` names the
 * list whose time in the release is the measure instead.
 */
export function benchSearch(lists: readonly string[], unit: string | undefined): void {
  const release = join(releaseBuild("1.0"), COMMAND);
  const unitRun = unit === undefined ? undefined : solveRun(release, unit);
  for (const list of lists) {
    const round = () => ({ ours: solveRun(COMMAND, list), theirs: unitRun ?? solveRun(release, list) });
    const first = round();
    const { ours, theirs } = first;
    if (!unitRun && ours.pars !== theirs.pars)
      throw new Error(`${list}: par is ${ours.pars}, but ${theirs.pars} in release 1.0`);
    const isShort = ours.seconds + (unitRun ? 0 : theirs.seconds) < SHORT_SECONDS;
    const rounds = [first, ...Array.from({ length: isShort ? SHORT_ROUNDS - 1 : 0 }, round)];
    const ourTime = median(rounds.map((each) => each.ours.seconds));
    const theirTime = median(rounds.map((each) => each.theirs.seconds));
    const costs = (run: typeof ours, time: number) =>
      `${time.toFixed(2)} s of CPU, ${run.nodes} nodes, ${run.mebibytes} MiB`;
    report(
      `Search, ${basename(list)}`,
      `${(ourTime / theirTime).toFixed(3)}×: ${costs(ours, ourTime)}; par ${ours.pars}`,
    );
    report(`  release 1.0 on ${basename(unit ?? list)}`, costs(theirs, theirTime));
  }
}

function solveRun(command: string, list: string) {
  const { stdout, ...usage } = usageOf([command, "solve", "--words", list, "--keep-accents", "--json"]);
  const { lengths, nodes }: { lengths: { par: number }[]; nodes: number } = JSON.parse(stdout);
  return { ...usage, nodes, pars: lengths.map(({ par }) => par).join(" ") };
}
