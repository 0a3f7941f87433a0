import { on } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { WordList } from "../../words/word-list.ts";
import type { Finding, Job } from "./thread.ts";

const MIB = 2 ** 20;
const CACHE_BYTES = 32 * MIB;
/** No thread is added that would take the process past this. */
const MEMORY_BYTES = 512 * MIB;
/** Estimates of an idle thread with a full cache, and of what each word of its length adds. */
const THREAD_BYTES = 16 * MIB + CACHE_BYTES;
const WORD_BYTES = 600;
/**
 * Each thread compiles the search afresh, which costs more than a whole English list does. So the first works alone
 * until the process has used so much CPU time.
 */
const HEAD_START_SECONDS = 2;

export interface Solving {
  readonly list: WordList;
  readonly lengths: readonly number[];
  /** For each length. */
  readonly seconds: number;
  readonly onFinding: (length: number, finding: Finding) => void;
  /** Ends the work at once. */
  readonly signal: AbortSignal;
}

/** Solves the lengths, a thread to each core. */
export async function solveInThreads({ list, lengths, seconds, onFinding, signal }: Solving): Promise<void> {
  const waiting = [...lengths];
  const workers: Worker[] = [];
  const threads = threadCount(list, lengths);
  const started = process.cpuUsage();
  let callOthers = () => {};
  const othersCalled = new Promise<void>((resolve) => {
    callOthers = resolve;
  });

  async function work(): Promise<void> {
    if (waiting.length === 0) return;
    const worker = new Worker(new URL("./solve-thread.cjs", import.meta.url));
    workers.push(worker);
    for (let length = waiting.shift(); length !== undefined; length = waiting.shift()) {
      const shapes = list.shapes(length).map((shape) => ({ shape, words: list.wordsOfShape(shape) }));
      worker.postMessage({ shapes, alphabet: list.alphabet, seconds, cacheBytes: CACHE_BYTES } satisfies Job);
      for await (const [finding] of on(worker, "message", { signal }) as AsyncIterable<[Finding]>) {
        onFinding(length, finding);
        if (process.cpuUsage(started).user > 1e6 * HEAD_START_SECONDS) callOthers();
        if (finding.isFinal) break;
      }
    }
    await worker.terminate();
  }

  try {
    const first = work();
    await Promise.race([first, othersCalled]);
    await Promise.all([first, ...Array.from({ length: threads - 1 }, work)]);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** As many as there are cores, if the largest lengths fit in memory side by side. */
function threadCount(list: WordList, lengths: readonly number[]): number {
  const needs = lengths.map((length) => THREAD_BYTES + WORD_BYTES * list.words(length).length).sort((a, b) => b - a);
  let room = MEMORY_BYTES - process.memoryUsage.rss();
  let count = 0;
  for (const bytes of needs.slice(0, availableParallelism())) {
    room -= bytes;
    if (room >= 0) count++;
  }
  return Math.max(1, count);
}
