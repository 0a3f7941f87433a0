import { spawnSync } from "node:child_process";
import { Bench } from "tinybench";

export const COMMAND = "dist/cli/main.cjs";
export const PEAK_MEMORY = "./bench/peak-memory.cjs";

/** Settings such as extra certificates slow every Node start alike, and would flatter the ratios. */
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("NODE_")));

export function report(work: string, figure: string, target = ""): void {
  console.log(`${work.padEnd(34)}${figure}${target && `   [target: ${target}]`}`);
}

export function quantile(values: readonly number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(fraction * values.length) - 1] ?? Number.NaN;
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The median milliseconds of warmed-up calls in this process. */
export function steadyMilliseconds(work: () => unknown): number {
  const [task] = new Bench({ time: 1000, iterations: 10, warmupIterations: 5, throws: true })
    .add("work", work)
    .runSync();
  if (task?.result.state !== "completed") throw new Error("the benchmark did not complete");
  return task.result.latency.p50;
}

/** Runs the contestants in turn, so that a busy moment hits them alike, and gives each one's median. */
export function race(rounds: number, contestants: readonly (() => number)[]): number[] {
  const results = Array.from({ length: rounds }, () => contestants.map((run) => run()));
  return contestants.map((_, index) => median(results.map((round) => round[index]!)));
}

export function runNode(args: readonly string[], input = ""): { stdout: string; stderr: string } {
  const done = spawnSync(process.execPath, args, { input, env, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (done.status !== 0) throw new Error(`node ${args.join(" ")} failed: ${done.stderr}`);
  return done;
}

/** What one run of Node printed and used, all its threads counted. */
export function usageOf(args: readonly string[], input = ""): { stdout: string; mebibytes: number; seconds: number } {
  const { stdout, stderr } = runNode(["--require", PEAK_MEMORY, ...args], input);
  const [, peak, cpu] = /peak (\d+) cpu (\d+)/.exec(stderr) ?? [];
  return { stdout, mebibytes: Math.round(Number(peak) / 1024), seconds: Number(cpu) / 1e6 };
}

export function peakMebibytes(args: readonly string[], input = ""): string {
  return `${usageOf(args, input).mebibytes} MiB`;
}
