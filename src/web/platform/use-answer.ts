import { useEffect, useRef, useState } from "preact/hooks";
import type { Client, Request, Thinking } from "./worker-client.ts";

interface Progress<Value> {
  /** While a new answer is awaited this is still the one before, so that the screen does not flicker. */
  readonly value?: Value | undefined;
  readonly error?: unknown;
  readonly thinking?: Thinking | undefined;
  readonly isCancelled?: boolean;
}

export interface Pending<Value> extends Progress<Value> {
  /** Neither an answer nor an error has come yet for the present inputs. */
  readonly isWaiting: boolean;
  cancel(): void;
  retry(): void;
}

/** A worker's answer to a request, asked again whenever an input changes. An outdated answer is dropped. */
export function useAnswer<Service, Value>(
  client: Client<Service>,
  request: Request<Service, Value> | undefined,
  inputs: readonly unknown[],
): Pending<Value> {
  const [progress, setProgress] = useState<Progress<Value> & { answered?: readonly unknown[] }>({});
  const [attempt, setAttempt] = useState(0);
  const abort = useRef<AbortController | undefined>(undefined);

  useEffect(() => {
    const controller = new AbortController();
    abort.current = controller;
    const { signal } = controller;
    const onThinking = (thinking: Thinking) => setProgress({ thinking });
    if (!request) setProgress({});
    else {
      client.ask(request, { signal, onThinking }).then(
        (value) => setProgress({ value, answered: inputs }),
        (error: unknown) => signal.aborted || setProgress({ error, answered: inputs }),
      );
    }
    return () => controller.abort();
  }, [...inputs, attempt]);

  const isAnswered = progress.answered?.every((input, index) => input === inputs[index]);
  return {
    ...progress,
    isWaiting: request !== undefined && !isAnswered && !progress.isCancelled,
    cancel() {
      abort.current?.abort();
      setProgress({ isCancelled: true });
    },
    retry() {
      setProgress({});
      setAttempt(attempt + 1);
    },
  };
}
