import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Advice } from "../../sitting/advice.ts";
import type { GameView, Opening } from "../engine/views.ts";
import { isRefusal } from "../platform/failure.ts";
import { randomId } from "../platform/random-id.ts";
import type { Thinking } from "../platform/worker-client.ts";
import { errorText } from "./error-text.ts";
import { gameFormat, type SavedGame } from "./formats.ts";
import { noticeText } from "./notice-text.ts";
import type { EngineRequest, Services } from "./services.ts";
import { sentence } from "./wording.ts";

/** Longer than the gap in a double tap. */
const SETTLING_MS = 500;

export interface LiveGameHooks {
  /** Called once per game, in the tab that made the last move. */
  onEnd?(view: GameView, game: SavedGame): void;
  /** A new game is about to take this one's place. */
  onReplace?(game: SavedGame): void;
  /** The player cancelled the thinking that was to set a game up. */
  onStartCancelled?(): void;
}

/** What a game has besides its record. By default it has a new id, and has had no help. */
export type Marks = Partial<Pick<SavedGame, "id" | "helped" | "line" | "isUntouched">>;

type Service = Parameters<EngineRequest<void>>[0];
type Step = (service: Service, cancelled: AbortSignal) => Promise<void>;

/**
 * The game that is stored under one key. Storage holds the truth: a move is made on the stored game and
 * the page follows what is stored, so all tabs play one game and none can fall behind.
 */
export class LiveGame {
  readonly #shown = signal<{ view: GameView; game: SavedGame } | undefined>(undefined);
  readonly view = computed(() => this.#shown.value?.view);
  readonly saved = computed(() => this.#shown.value?.game);
  readonly hint = signal<Advice | undefined>(undefined);
  /** A word to the player about the last thing tried. Like a hint, it goes with the next move. */
  readonly message = signal<string | undefined>(undefined);
  readonly thinking = signal<Thinking | undefined>(undefined);
  /** The game on show is about to give way to a new one. */
  readonly isStarting = signal(false);
  readonly #isJustChanged = signal(false);
  /** The controls have just changed, and must not take a tap that was meant for the earlier ones. */
  readonly isSettling = computed(() => this.isStarting.value || this.#isJustChanged.value);
  readonly #key: string;
  readonly #hooks: LiveGameHooks;
  #abort = new AbortController();
  #settlingTimer: ReturnType<typeof setTimeout> | undefined;

  readonly #services: Services;

  constructor(services: Services, key: string, hooks: LiveGameHooks = {}) {
    this.#services = services;
    this.#key = key;
    this.#hooks = hooks;
  }

  /** Shows the stored game, or else the first one, and follows other tabs until the returned function is called. */
  open(first: EngineRequest<Opening>): () => void {
    this.#ask(async (service, cancelled) => {
      try {
        await this.#catchUp(service, cancelled);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        this.#services.games.storage.markUnusable(this.#key);
        this.#services.notices.add({
          text: `Your last game could not be opened, so here is a new one. ${sentence(error.message)}`,
        });
      }
      if (this.view.peek()) return;
      this.isStarting.value = true;
      const opening = await first(service);
      cancelled.throwIfAborted();
      this.isStarting.value = false;
      // Another tab may have begun it meanwhile.
      if (!this.#stored()) this.#begin(opening);
    });
    const stopFollowing = effect(() => {
      if (isSame(this.#stored(), this.saved.peek())) return;
      untracked(() => this.#ask((service, cancelled) => this.#catchUp(service, cancelled)));
    });
    return () => {
      stopFollowing();
      this.#services.notices.withdraw(this.#key);
    };
  }

  /** Drops whatever was being thought about, and puts a new game in this one's place. */
  start(request: EngineRequest<Opening>, marks: Marks = {}): void {
    this.#dropRequests();
    this.#services.notices.withdraw(this.#key);
    this.isStarting.value = true;
    this.#ask(async (service, cancelled) => {
      const opening = await request(service);
      cancelled.throwIfAborted();
      const earlier = this.#stored();
      if (earlier) this.#hooks.onReplace?.(earlier);
      this.#begin(opening, marks);
      this.settle();
      this.isStarting.value = false;
    });
  }

  /** Plays a letter or the whole word, which is judged when its turn comes. If it is refused, this resolves to the reason. */
  async guess(typed: string, marks?: Marks): Promise<string | undefined> {
    let refusal: string | undefined;
    await this.#move(
      (view, service) =>
        service.guess(view.record, typed).catch((error: unknown) => {
          if (!isRefusal(error)) throw error;
          refusal = error.message;
          return undefined;
        }),
      marks,
    );
    return refusal;
  }

  askForHint(): void {
    this.#whilePlaying(async (view, service, cancelled) => {
      const advice = await service.hint(view.record);
      cancelled.throwIfAborted();
      this.markHelped();
      this.hint.value = advice;
      this.message.value = undefined;
    });
  }

  /** While the host is thinking, the guess that it is thinking about is the one taken back. */
  undo(): void {
    if (this.isStarting.peek()) return;
    if (this.thinking.peek()) this.cancel();
    else this.#move((view, service) => view.last && service.before(view.record, -1), { helped: true });
  }

  giveUp(): void {
    if (this.isStarting.peek()) return;
    if (this.thinking.peek()) this.#dropRequests();
    this.#move((view, service) => service.giveUp(view.record));
  }

  markHelped(): void {
    const game = untracked(() => this.#stored());
    if (game?.status !== "playing" || game.helped || game.id !== this.saved.peek()?.id) return;
    this.#store({ ...game, helped: true });
  }

  /** Stops the thinking and forgets the keys typed meanwhile. */
  cancel(): void {
    const wasStarting = this.isStarting.peek();
    this.#dropRequests();
    if (wasStarting) this.#hooks.onStartCancelled?.();
  }

  settle(): void {
    clearTimeout(this.#settlingTimer);
    this.#isJustChanged.value = true;
    this.#settlingTimer = setTimeout(() => {
      this.#isJustChanged.value = false;
    }, SETTLING_MS);
  }

  #begin({ view, notice }: Opening, marks: Marks = {}): void {
    this.#keep(view, { id: randomId(), helped: false, ...marks });
    this.#tell(notice);
  }

  async #catchUp(service: Service, cancelled: AbortSignal): Promise<void> {
    const game = this.#stored();
    const shown = this.#shown.peek();
    if (!game || isSame(game, shown?.game)) return;
    if (shown && isSame(game.record, shown.game.record)) {
      this.#shown.value = { view: shown.view, game };
      return;
    }
    const { view, notice } = await service.show(game.record);
    cancelled.throwIfAborted();
    if (game.id !== shown?.game.id) this.#services.notices.withdraw(this.#key);
    this.#show(view, game);
    this.#tell(notice);
  }

  #move(
    play: (view: GameView, service: Service) => Promise<GameView | undefined> | undefined,
    marks: Marks = {},
  ): Promise<void> {
    return this.#whilePlaying(async (view, service, cancelled) => {
      const before = this.saved.peek();
      const after = await play(view, service);
      cancelled.throwIfAborted();
      const game = this.#stored() ?? before;
      // Another tab may have moved while the host was thinking. Its move stands.
      if (!after || !game || game.id !== before?.id || !isSame(game.record, before.record)) return;
      const kept = this.#keep(after, { ...game, ...marks, isUntouched: undefined });
      if (after.status === "playing") return;
      this.settle();
      this.#hooks.onEnd?.(after, kept);
    });
  }

  #whilePlaying(step: (view: GameView, service: Service, cancelled: AbortSignal) => Promise<void>): Promise<void> {
    return this.#ask(async (service, cancelled) => {
      const meant = this.saved.peek()?.id;
      await this.#catchUp(service, cancelled);
      const shown = this.#shown.peek();
      if (shown && shown.game.id === meant && shown.view.status === "playing")
        await step(shown.view, service, cancelled);
    });
  }

  /** A step is one request, so it sees the game as the steps before it left it, however fast they were typed. */
  async #ask(step: Step): Promise<void> {
    const { signal: cancelled } = this.#abort;
    const onThinking = (thinking: Thinking) => {
      this.thinking.value = thinking;
    };
    try {
      await this.#services.engine.ask((service) => step(service, cancelled), { signal: cancelled, onThinking });
    } catch (error) {
      if (cancelled.aborted) return;
      this.isStarting.value = false;
      this.#services.notices.add({ text: errorText(error), topic: this.#key });
    }
    this.thinking.value = undefined;
  }

  #dropRequests(): void {
    this.#abort.abort();
    this.#abort = new AbortController();
    this.thinking.value = undefined;
    this.isStarting.value = false;
  }

  #tell(notice: Opening["notice"]): void {
    if (notice) this.#services.notices.add({ text: noticeText(notice), topic: this.#key });
  }

  #keep(view: GameView, marks: Omit<SavedGame, "record" | "status">): SavedGame {
    const game = { ...marks, record: view.record, status: view.status };
    this.#show(view, game);
    this.#store(game);
    return game;
  }

  #show(view: GameView, game: SavedGame): void {
    batch(() => {
      this.#shown.value = { view, game };
      this.hint.value = undefined;
      this.message.value = undefined;
    });
  }

  #stored(): SavedGame | undefined {
    return this.#services.games.game(this.#key);
  }

  #store(game: SavedGame): void {
    this.#services.games.storage.write(this.#key, gameFormat, game);
  }
}

/** Whether two values would be stored alike, whatever the order of their keys. */
function isSame(one: unknown, other: unknown): boolean {
  const inOrder = (_: string, value: unknown) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return JSON.stringify(one, inOrder) === JSON.stringify(other, inOrder);
}
