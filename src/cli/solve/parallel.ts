import { on } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { WordList } from "../../words/word-list.ts";
import type { LengthJob, LengthProgress } from "./worker.ts";

const MIB = 2 ** 20;
const CACHE_BYTES = 32 * MIB;
/** No thread is added that would take the process past this. */
const MEMORY_BYTES = 512 * MIB;
/** The estimated memory of a thread with a full cache, and the memory that each word of its length adds. */
const THREAD_BYTES = 16 * MIB + CACHE_BYTES;
const WORD_BYTES = 600;
/**
 * Each thread compiles the search again, which takes longer than solving a whole English list. So the first thread
 * works alone until the process has used this much CPU time.
 */
const HEAD_START_SECONDS = 2;

export interface ParallelOptions {
  readonly list: WordList;
  readonly lengths: readonly number[];
  /** The time limit for each length. */
  readonly seconds: number;
  readonly onProgress: (length: number, progress: LengthProgress) => void;
  /** Aborting this signal ends the work at once. */
  readonly signal: AbortSignal;
}

/** Solves the lengths in parallel, with at most one thread for each core. */
export async function solveInThreads({ list, lengths, seconds, onProgress, signal }: ParallelOptions): Promise<void> {
  const waiting = [...lengths];
  const workers: Worker[] = [];
  const threads = threadCount(list, lengths);
  const started = process.cpuUsage();
  let endHeadStart = () => {};
  const headStartEnded = new Promise<void>((resolve) => {
    endHeadStart = resolve;
  });

  async function work(): Promise<void> {
    if (waiting.length === 0) return;
    const worker = new Worker(new URL("./solve-thread.cjs", import.meta.url));
    workers.push(worker);
    for (let length = waiting.shift(); length !== undefined; length = waiting.shift()) {
      const shapes = list.shapes(length).map((shape) => ({ shape, words: list.wordsOfShape(shape) }));
      worker.postMessage({ shapes, alphabet: list.alphabet, seconds, cacheBytes: CACHE_BYTES } satisfies LengthJob);
      for await (const [progress] of on(worker, "message", { signal }) as AsyncIterable<[LengthProgress]>) {
        onProgress(length, progress);
        if (process.cpuUsage(started).user > 1e6 * HEAD_START_SECONDS) endHeadStart();
        if (progress.isFinal) break;
      }
    }
    await worker.terminate();
  }

  try {
    const first = work();
    await Promise.race([first, headStartEnded]);
    await Promise.all([first, ...Array.from({ length: threads - 1 }, work)]);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** Uses one thread for each core, or fewer if the largest lengths would not fit in memory together. */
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
