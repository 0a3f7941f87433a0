import { signal } from "@preact/signals";
import type { Thinking } from "../platform/worker-client.ts";
import type { EngineRequest, Services } from "./services.ts";

export type EngineService = Parameters<EngineRequest<void>>[0];

/** A task must check `cancelled` after each answer, before it changes anything. */
type Task = (service: EngineService, cancelled: AbortSignal) => Promise<void>;

/** One game's requests to the engine, which run in order and are cancelled together. */
export class GameRequests {
  /** Set while a request takes long enough to be noticed. */
  readonly thinking = signal<Thinking | undefined>(undefined);
  readonly #engine: Services["engine"];
  readonly #onError: (error: unknown) => void;
  #abort = new AbortController();

  constructor(engine: Services["engine"], onError: (error: unknown) => void) {
    this.#engine = engine;
    this.#onError = onError;
  }

  /** A task waits for those before it, so it sees the game as they left it, however fast the keys were typed. */
  async run(task: Task): Promise<void> {
    const cancelled = this.#abort.signal;
    const onThinking = (thinking: Thinking) => {
      this.thinking.value = thinking;
    };
    try {
      await this.#engine.ask((service) => task(service, cancelled), { signal: cancelled, onThinking });
    } catch (error) {
      if (cancelled.aborted) return;
      this.#onError(error);
    }
    this.thinking.value = undefined;
  }

  /** Stops the task that is running, and drops those that wait. */
  cancelAll(): void {
    this.#abort.abort();
    this.#abort = new AbortController();
    this.thinking.value = undefined;
  }
}
