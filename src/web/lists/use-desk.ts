import { type Remote, wrap } from "comlink";
import { useEffect, useState } from "preact/hooks";
import type { Desk } from "../engine/list-jobs.ts";

type Job<Result> = (desk: Remote<Desk>) => Promise<Result>;

/** Does one job in a worker of its own. Aborting ends the worker. */
export function atDesk<Result>(job: Job<Result>, signal?: AbortSignal): Promise<Result> {
  const worker = new Worker(new URL("../engine/list-jobs.ts", import.meta.url), { type: "module" });
  return new Promise<Result>((resolve, reject) => {
    worker.onerror = () => reject(new Error("part of the game could not be fetched; check the connection"));
    signal?.addEventListener("abort", () => reject(signal.reason));
    job(wrap<Desk>(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
}

export interface DeskAnswer<Value> {
  readonly value?: Value;
  readonly error?: unknown;
  /** The value is still the one for earlier inputs, so that the screen does not flicker. */
  readonly isStale: boolean;
}

/** A job's result, worked out again whenever an input changes. */
export function useDesk<Value>(job: Job<Value>, inputs: readonly unknown[]): DeskAnswer<Value> {
  const [done, setDone] = useState<{ value?: Value; error?: unknown; inputs?: readonly unknown[] }>({});
  useEffect(() => {
    const abort = new AbortController();
    atDesk(job, abort.signal).then(
      (value) => setDone({ value, inputs }),
      (error: unknown) => abort.signal.aborted || setDone({ error, inputs }),
    );
    return () => abort.abort();
  }, inputs);
  return { ...done, isStale: inputs.some((input, index) => !done.inputs || input !== done.inputs[index]) };
}
