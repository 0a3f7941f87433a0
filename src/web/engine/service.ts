import { proxy } from "comlink";
import type { GameRecord } from "../../game/record.ts";
import { DEFAULT_THINK_SECONDS, timeLimit } from "../../search/limit.ts";
import { Solver } from "../../search/solver.ts";
import type { Advice } from "../../sitting/advice.ts";
import { Sitting } from "../../sitting/sitting.ts";
import { startDaily, startSitting } from "../../sitting/start.ts";
import { dailyResult } from "../../wording/daily.ts";
import { nearestLength } from "../../words/word-list.ts";
import type { Settings } from "../storage/formats.ts";
import { Analysis } from "./analysis.ts";
import { Lists } from "./lists.ts";
import { type GameView, gameView, type XrayView, xrayView } from "./views.ts";

/** Sent while a request takes long enough to be noticed. */
export interface Thinking {
  readonly nodes: number;
  /** From 0 to 1. */
  readonly done: number;
}

const REPORT_MS = 150;

/**
 * What the page can ask of the engine. A game comes as its record with every request, so the worker
 * holds nothing but caches and can be ended at any moment.
 */
export class Service {
  readonly #report: (thinking: Thinking) => void;
  readonly #solver = new Solver({
    limit: timeLimit(DEFAULT_THINK_SECONDS, Date.now, ({ nodes }) => this.#noteProgress(nodes)),
  });
  readonly lists = proxy(new Lists());
  readonly analysis = proxy(
    new Analysis(this.lists, this.#solver, (done, steps) => {
      this.#reviewDone = done / steps;
    }),
  );
  #startedAt = 0;
  #reportedAt = 0;
  #reviewDone: number | undefined;

  constructor(report: (thinking: Thinking) => void) {
    this.#report = report;
  }

  /** Comes before each request. */
  begin(): void {
    this.#startedAt = Date.now();
    this.#reportedAt = this.#startedAt;
    this.#reviewDone = undefined;
  }

  /** A list that lacks the length is played at its nearest one. */
  async start(settings: Settings, seed: string): Promise<{ view: GameView; unproven: boolean }> {
    const list = await this.lists.chosen(settings.list);
    const length = nearestLength(settings.length, list.lengths);
    const { sitting, unproven } = startSitting(list, { ...settings, length, seed }, this.#solver);
    return { view: viewOf(sitting), unproven };
  }

  async daily(date: string): Promise<GameView> {
    return viewOf(await startDaily(date));
  }

  async dailyResult(date: string, record: GameRecord): Promise<string> {
    return dailyResult(date, (await this.#open(record)).game);
  }

  async show(record: GameRecord): Promise<GameView> {
    return viewOf(await this.#open(record));
  }

  async guess(record: GameRecord, typed: string): Promise<GameView> {
    return viewOf((await this.#open(record)).guess(typed));
  }

  async before(record: GameRecord, move: number): Promise<GameView> {
    return viewOf((await this.#open(record)).before(move));
  }

  async giveUp(record: GameRecord): Promise<GameView> {
    return viewOf((await this.#open(record)).giveUp());
  }

  async hint(record: GameRecord): Promise<Advice> {
    return (await this.#open(record)).hint();
  }

  async xray(record: GameRecord): Promise<XrayView> {
    return xrayView((await this.#open(record)).game);
  }

  async #open(record: GameRecord): Promise<Sitting> {
    return new Sitting((await this.lists.open(record)).game, record.host, this.#solver);
  }

  #noteProgress(nodes: number): void {
    const now = Date.now();
    if (now - this.#reportedAt < REPORT_MS) return;
    this.#reportedAt = now;
    this.#report({
      nodes,
      done: this.#reviewDone ?? Math.min(1, (now - this.#startedAt) / (1000 * DEFAULT_THINK_SECONDS)),
    });
  }
}

function viewOf({ game, host }: Sitting): GameView {
  return gameView(game, host.name);
}
