import { useEffect, useRef, useState } from "preact/hooks";
import type { Request } from "./worker-client.ts";
import type { Thinking } from "../engine/service.ts";
import { useApp } from "../play/play.ts";

interface Progress<Value> {
  /** While a new answer is awaited this is still the one before, so that the screen does not flicker. */
  readonly value?: Value | undefined;
  readonly error?: unknown;
  readonly thinking?: Thinking | undefined;
  readonly isCancelled?: boolean;
}

export interface Pending<Value> extends Progress<Value> {
  cancel(): void;
  retry(): void;
}

/** The engine's answer to a request, asked again whenever an input changes. An outdated answer is dropped. */
export function useAnswer<Value>(request: Request<Value> | undefined, inputs: readonly unknown[]): Pending<Value> {
  const { engine } = useApp();
  const [progress, setProgress] = useState<Progress<Value>>({});
  const [attempt, setAttempt] = useState(0);
  const abort = useRef<AbortController | undefined>(undefined);

  useEffect(() => {
    const controller = new AbortController();
    abort.current = controller;
    const { signal } = controller;
    const onThinking = (thinking: Thinking) => setProgress({ thinking });
    if (!request) setProgress({});
    else {
      engine.ask(request, { signal, onThinking }).then(
        (value) => setProgress({ value }),
        (error: unknown) => signal.aborted || setProgress({ error }),
      );
    }
    return () => controller.abort();
  }, [...inputs, attempt]);

  return {
    ...progress,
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
