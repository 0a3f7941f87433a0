import { proxy, type Remote, wrap } from "comlink";
import type { ListSource } from "../engine/word-lists.ts";
import type { Service, Thinking } from "../engine/service.ts";

export type Request<Result> = (service: Remote<Service>) => Promise<Result>;

export interface RequestOptions {
  /** Aborting rejects the request at once, and its answer is dropped. */
  readonly signal?: AbortSignal | undefined;
  readonly onThinking?: ((thinking: Thinking) => void) | undefined;
}

/** Whether the engine said no, as opposed to failing. An error's class does not cross from the worker. */
export function isRefusal(error: unknown): error is Error {
  return error instanceof Error && error.name === "HangmanError";
}

interface Connection {
  readonly worker: Worker;
  readonly service: Remote<Service>;
}

/** The page's line to the worker, and its one queue. A request runs to its end, however many calls it makes, before the next begins. */
export class Engine {
  readonly #ownLists: () => Promise<ListSource>;
  #connection: Connection | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  /** The worker asks for the user's own lists when a game needs one. */
  constructor(ownLists: () => Promise<ListSource>) {
    this.#ownLists = ownLists;
  }

  ask<Result>(request: Request<Result>, options: RequestOptions = {}): Promise<Result> {
    const answer = this.#queue.then(() => this.#run(request, options));
    this.#queue = answer.catch(() => undefined);
    return new Promise((resolve, reject) => {
      options.signal?.addEventListener("abort", () => reject(options.signal?.reason));
      answer.then(resolve, reject);
    });
  }

  #run<Result>(request: Request<Result>, { signal, onThinking }: RequestOptions): Promise<Result> {
    signal?.throwIfAborted();
    const { worker, service } = this.#connect();
    return new Promise((resolve, reject) => {
      const hangUp = (reason: unknown) => {
        worker.terminate();
        this.#connection = undefined;
        reject(reason);
      };
      worker.onerror = () => hangUp(new Error("the game's engine could not be loaded; reload the page"));
      worker.onmessage = ({ data }: MessageEvent<{ thinking?: Thinking }>) => {
        // A search cannot hear a message, so the way to stop one is to end its worker. Quick requests just finish.
        if (data.thinking && signal?.aborted) hangUp(signal.reason);
        else if (data.thinking) onThinking?.(data.thinking);
      };
      void service.begin();
      // A worker remembers a failed import, so after a fault the next request gets a new one.
      request(service).then(resolve, (error) => (isRefusal(error) || signal?.aborted ? reject(error) : hangUp(error)));
    });
  }

  #connect(): Connection {
    if (this.#connection) return this.#connection;
    const worker = new Worker(new URL("../engine/worker.ts", import.meta.url), { type: "module" });
    const service = wrap<Service>(worker);
    void service.lists.connect(proxy(async () => proxy(await this.#ownLists())));
    this.#connection = { worker, service };
    return this.#connection;
  }
}
