import { batch, signal } from "@preact/signals";
import { readGuess } from "../../game/position.ts";
import { Spelling } from "../../words/letters.ts";
import type { Engine, Request } from "../engine/client.ts";
import type { Thinking } from "../engine/service.ts";
import type { GameView } from "../engine/views.ts";
import type { SavedGame } from "../storage/formats.ts";

export interface LiveGameHooks {
  /** `justEnded` is true once per game: for the move that finished it. */
  save(game: SavedGame, justEnded: boolean): void;
  fail(error: unknown): void;
  /** The player cancelled the thinking that was to set a game up, so there is none to go back to. */
  startCancelled?(): void;
}

export type Ask = <Result>(request: Request<Result>) => Promise<Result>;

/** A game on the page. What the player asks for is carried out in order, however fast it was typed. */
export class LiveGame {
  readonly view = signal<GameView | undefined>(undefined);
  readonly hint = signal<{ letter: string | null; reason: string } | undefined>(undefined);
  readonly thinking = signal<Thinking | undefined>(undefined);
  readonly #engine: Engine;
  readonly #hooks: LiveGameHooks;
  #helped = false;
  #isLoading = false;
  #queue = Promise.resolve();
  #abort = new AbortController();

  constructor(engine: Engine, hooks: LiveGameHooks) {
    this.#engine = engine;
    this.#hooks = hooks;
  }

  /** Drops whatever was under way, and shows the game that `load` comes up with. */
  replace(load: (ask: Ask) => Promise<{ view: GameView; helped: boolean }>): void {
    this.#dropRequests();
    this.#enqueue(async (ask) => {
      this.#isLoading = true;
      const { view, helped } = await load(ask).finally(() => {
        this.#isLoading = false;
      });
      this.#helped = helped;
      this.#show(view, false);
    });
  }

  /** Anything but an unguessed letter is ignored. That is judged when its turn comes. */
  guess(typed: string): void {
    this.#whilePlaying(async (view, ask) => {
      const letter = letterOf(typed, view);
      if (letter) this.#show(await ask((service) => service.guess(view.record, letter)), true);
    });
  }

  askForHint(): void {
    this.#whilePlaying(async (view, ask) => {
      this.hint.value = await ask((service) => service.hint(view.record));
      this.markHelped();
    });
  }

  /** While the host is thinking, the guess that it is thinking about is the one taken back. */
  undo(): void {
    if (this.thinking.value) {
      this.cancel();
      return;
    }
    this.#whilePlaying(async (view, ask) => {
      if (!view.last) return;
      const earlier = await ask((service) => service.before(view.record, -1));
      this.#helped = true;
      this.#show(earlier, false);
    });
  }

  giveUp(): void {
    if (this.thinking.value && !this.#isLoading) this.#dropRequests();
    this.#whilePlaying(async (view, ask) => this.#show(await ask((service) => service.giveUp(view.record)), true));
  }

  markHelped(): void {
    const view = this.view.peek();
    if (this.#helped || view?.status !== "playing") return;
    this.#helped = true;
    this.#save(view, false);
  }

  /** Stops the thinking and forgets the keys typed meanwhile. */
  cancel(): void {
    this.#dropRequests();
    if (this.#isLoading) this.#hooks.startCancelled?.();
  }

  #dropRequests(): void {
    this.#abort.abort();
    this.#abort = new AbortController();
    this.thinking.value = undefined;
  }

  #whilePlaying(step: (view: GameView, ask: Ask) => Promise<void>): void {
    this.#enqueue(async (ask) => {
      const view = this.view.peek();
      if (view?.status === "playing") await step(view, ask);
    });
  }

  #enqueue(step: (ask: Ask) => Promise<void>): void {
    const { signal: cancelled } = this.#abort;
    const onThinking = (thinking: Thinking) => {
      this.thinking.value = thinking;
    };
    this.#queue = this.#queue.then(async () => {
      try {
        cancelled.throwIfAborted();
        await step((request) => this.#engine.ask(request, { signal: cancelled, onThinking }));
      } catch (error) {
        if (!cancelled.aborted) this.#hooks.fail(error);
      }
      this.thinking.value = undefined;
    });
  }

  #show(view: GameView, isMove: boolean): void {
    this.#save(view, isMove && view.status !== "playing");
    batch(() => {
      this.view.value = view;
      this.hint.value = undefined;
    });
  }

  #save({ record, status }: GameView, justEnded: boolean): void {
    this.#hooks.save({ record, status, helped: this.#helped }, justEnded);
  }
}

function letterOf(typed: string, { record, alphabet, guessed }: GameView): string | undefined {
  try {
    return readGuess(typed, { alphabet, spelling: new Spelling(record.words) }, guessed);
  } catch {
    return undefined;
  }
}
