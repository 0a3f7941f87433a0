// The entry point of a worker thread, which solves the lengths that it is sent, one at a time.
import { parentPort } from "node:worker_threads";
import { wholePool } from "../../game/pool.ts";
import { type Par, type Progress, timeLimit } from "../../search/limit.ts";
import { Solver } from "../../search/solver.ts";
import { WordTable } from "../../words/word-table.ts";

/** One length to solve. */
export interface LengthJob {
  readonly shapes: readonly { readonly shape: string; readonly words: readonly string[] }[];
  readonly alphabet: readonly string[];
  readonly seconds: number;
  readonly cacheBytes: number;
}

/** How far a job has come. */
export interface LengthProgress {
  readonly par: Par;
  readonly nodes: number;
  readonly isFinal: boolean;
}

const REPORT_MS = 100;

function solve({ shapes, alphabet, seconds, cacheBytes }: LengthJob, report: (progress: LengthProgress) => void): void {
  let reportedAt = performance.now();
  const onProgress = ({ par, nodes }: Progress) => {
    if (!par || performance.now() - reportedAt < REPORT_MS) return;
    reportedAt = performance.now();
    report({ par, nodes, isFinal: false });
  };
  // Each length gets a new solver, so that the count of nodes does not depend on which thread solves which length.
  const solver = new Solver({ limit: timeLimit(seconds, () => performance.now(), onProgress), cacheBytes });
  const stop = solver.begin();
  const pools = shapes.map(({ shape, words }) => wholePool(new WordTable(shape, words, alphabet)));
  const par = solver.worstParUntil(pools, stop);
  report({ par, nodes: solver.nodes, isFinal: true });
}

parentPort?.on("message", (job: LengthJob) => solve(job, (progress) => parentPort?.postMessage(progress)));
