import { dailyPuzzle, dailyResult } from "../../analysis/daily.ts";
import { type Hint, hint, hintOutlook, hintReason } from "../../analysis/hint.ts";
import { type Review, review } from "../../analysis/review.ts";
import { HangmanError } from "../../basics/error.ts";
import { quoted } from "../../basics/text.ts";
import { type Game, giveUp, guess, newGame, playerMoves } from "../../game/game.ts";
import { type GameRecord, replay } from "../../game/record.ts";
import { readPosition } from "../../game/typed-position.ts";
import { allowedMisses } from "../../players/difficulty.ts";
import type { GuesserName } from "../../players/guessers.ts";
import { hostNamed } from "../../players/hosts.ts";
import type { Reading } from "../../reading/read.ts";
import { DEFAULT_THINK_SECONDS, timeLimit } from "../../search/limit.ts";
import { Solver } from "../../search/solver.ts";
import { type BundledName, bundledWordList, isBundledName } from "../../words/bundled.ts";
import { nearestLength, type WordList } from "../../words/word-list.ts";
import type { OwnList, Settings } from "../storage/formats.ts";
import {
  type GameView,
  gameView,
  type LengthView,
  lengthViews,
  type ReadingView,
  readingView,
  someWords,
  type XrayView,
  xrayView,
} from "./views.ts";

/** Sent while a request takes long enough to be noticed. */
export interface Thinking {
  readonly nodes: number;
  /** From 0 to 1. */
  readonly done: number;
}

const REPORT_MS = 150;
const SOLVER_WORDS_SHOWN = 300;

/**
 * What the page can ask of the engine. A game comes as its record with every request, so the worker
 * holds nothing but caches and can be ended at any moment.
 */
export class Service {
  readonly #report: (thinking: Thinking) => void;
  readonly #solver: Solver;
  readonly #bundled = new Map<BundledName, Promise<WordList>>();
  #ownFile: OwnList | undefined;
  #ownList: Promise<WordList> | undefined;
  #startedAt = 0;
  #reportedAt = 0;
  #reviewDone: number | undefined;

  constructor(report: (thinking: Thinking) => void) {
    this.#report = report;
    this.#solver = new Solver({
      limit: timeLimit(DEFAULT_THINK_SECONDS, Date.now, ({ nodes }) => this.#noteProgress(nodes)),
    });
  }

  /** Comes before each request. */
  begin(): void {
    this.#startedAt = Date.now();
    this.#reportedAt = this.#startedAt;
    this.#reviewDone = undefined;
  }

  setOwnList(file: OwnList | undefined): void {
    this.#ownFile = file;
    this.#ownList = undefined;
  }

  async read(file: OwnList): Promise<ReadingView> {
    return readingView(await readOwnList(file));
  }

  async lengths(choice: Settings["list"]): Promise<LengthView[]> {
    return lengthViews(await this.#list(choice));
  }

  /** A list that lacks the length is played at its nearest one. */
  async start(settings: Settings, seed: string): Promise<{ view: GameView; unproven: boolean }> {
    const list = await this.#list(settings.list);
    const length = nearestLength(settings.length, list.lengths);
    const { misses, unproven } = allowedMisses(settings.difficulty, list, length, this.#solver);
    return { view: gameView(newGame(list, { length, misses, seed }), settings.host), unproven };
  }

  async daily(date: string): Promise<GameView> {
    return gameView(await dailyPuzzle(date), "perfect");
  }

  async dailyResult(date: string, record: GameRecord): Promise<string> {
    return dailyResult(date, await this.#open(record));
  }

  async show(record: GameRecord): Promise<GameView> {
    return gameView(await this.#open(record), record.host);
  }

  async guess(record: GameRecord, letter: string): Promise<GameView> {
    return gameView(guess(await this.#open(record), letter, hostNamed(record.host, this.#solver)), record.host);
  }

  /** The game before one of the player's moves. They count from 0, and −1 is the last. */
  async before(record: GameRecord, move: number): Promise<GameView> {
    const game = await this.#open({ ...record, gaveUp: false });
    return gameView(playerMoves(game).at(move)?.before ?? game, record.host);
  }

  async giveUp(record: GameRecord): Promise<GameView> {
    return gameView(giveUp(await this.#open(record)), record.host);
  }

  async hint(record: GameRecord): Promise<{ letter: string | null; reason: string }> {
    const game = await this.#open(record);
    const advice = hint(game, { strategy: "perfect", solver: this.#solver });
    return { letter: advice.letter, reason: `${hintReason(advice)}; ${hintOutlook(advice, game.missesLeft)}` };
  }

  async xray(record: GameRecord): Promise<XrayView> {
    return xrayView(await this.#open(record));
  }

  async review(record: GameRecord): Promise<(Review & { view: GameView }) | { neededList: string }> {
    if (!(await this.#listOf(record))) return { neededList: record.words.name };
    const game = await this.#open(record);
    const onStep = (done: number, steps: number) => {
      this.#reviewDone = done / steps;
    };
    return {
      ...review(game, { host: record.host, solver: this.#solver, brief: true, onStep }),
      view: gameView(game, record.host),
    };
  }

  async advise(
    choice: Settings["list"],
    pattern: string,
    missed: string,
    strategy: GuesserName,
  ): Promise<Hint & { reason: string }> {
    const list = await this.#list(choice);
    const advice = hint(readPosition(list, pattern, missed), { strategy, solver: this.#solver });
    return { ...advice, words: someWords(advice.words, SOLVER_WORDS_SHOWN, list), reason: hintReason(advice) };
  }

  async #open(record: GameRecord): Promise<Game> {
    const list = await this.#listOf(record);
    if (list) return replay(record, list);
    throw new HangmanError("other-word-list", `its word list, ${quoted(record.words.name)}, is not on this device`);
  }

  async #listOf({ words: { name, fingerprint } }: GameRecord): Promise<WordList | undefined> {
    for (const choice of isBundledName(name) ? ([name, "own"] as const) : (["own"] as const)) {
      const list = await this.#list(choice);
      if (list.fingerprint === fingerprint) return list;
    }
    return undefined;
  }

  /** With no list of the user's own, `own` falls back to `common`. */
  #list(choice: Settings["list"]): Promise<WordList> {
    if (choice === "own" && this.#ownFile) {
      this.#ownList ??= readOwnList(this.#ownFile).then(({ list }) => list);
      return this.#ownList;
    }
    const name = choice === "own" ? "common" : choice;
    const list = this.#bundled.get(name) ?? bundledWordList(name).catch(notFetched);
    this.#bundled.set(name, list);
    return list;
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

/** The reader is fetched when first needed, to keep the first screen small. */
async function readOwnList({ bytes, options }: OwnList): Promise<Reading> {
  const { readWordList } = await import("../../reading/read.ts").catch(notFetched);
  return readWordList(bytes, options);
}

/** A browser remembers a failed import, so trying again takes a reload. */
function notFetched(): never {
  throw new Error("part of the game could not be fetched; check the connection and reload the page");
}
