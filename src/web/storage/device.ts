import { createStore, del, get, set, type UseStore } from "idb-keyval";
import { randomId } from "../random-id.ts";
import {
  DEFAULT_SETTINGS,
  isSameGame,
  type OwnList,
  ownListSchema,
  type Result,
  resultSchema,
  type SavedGame,
  type Settings,
  savedGameSchema,
  settingsSchema,
  unwrapped,
  wrapped,
} from "./formats.ts";
import { Shelf, type Trouble, troubleOf } from "./shelf.ts";

const OWN_LIST = "own-list";

/** Everything that is kept on the device. */
export class Device {
  readonly #shared: Shelf;
  readonly #thisTab: Shelf;
  readonly #report: (trouble: Trouble) => void;
  #files: UseStore | undefined;

  constructor(report: (trouble: Trouble) => void) {
    this.#report = report;
    this.#shared = new Shelf(() => localStorage, report);
    this.#thisTab = new Shelf(() => sessionStorage, report);
  }

  settings(): Settings {
    return this.#shared.read("settings", settingsSchema) ?? DEFAULT_SETTINGS;
  }

  saveSettings(settings: Settings): void {
    this.#shared.write("settings", settingsSchema, settings);
  }

  /** A reloaded tab gets its own game back; a new tab gets the latest of any. */
  game(): SavedGame | undefined {
    const latest = this.#shared.read("game", savedGameSchema);
    return this.#thisTab.read("game", savedGameSchema) ?? latest;
  }

  saveGame(game: SavedGame): void {
    for (const shelf of [this.#shared, this.#thisTab]) shelf.write("game", savedGameSchema, game);
  }

  /** A saved game that could not be replayed must not be overwritten unasked. */
  markUnusable(game: SavedGame): void {
    if (isSameGame(game.record, this.#shared.read("game", savedGameSchema)?.record)) this.#shared.markUnusable("game");
  }

  daily(date: string): SavedGame | undefined {
    return this.#shared.read(`daily/${date}`, savedGameSchema);
  }

  /** A day's game only ever goes forward, so a tab that is behind cannot take moves back. */
  saveDaily(date: string, game: SavedGame): void {
    const saved = this.daily(date);
    if (saved && (saved.status !== "playing" || saved.record.moves.length > game.record.moves.length)) return;
    this.#shared.write(`daily/${date}`, savedGameSchema, game);
  }

  results(): Result[] {
    return this.#shared.keys("result/").flatMap((key) => this.#shared.read(key, resultSchema) ?? []);
  }

  /** Each result has a key of its own, so two tabs never write the same one. */
  addResult(result: Result): void {
    this.#shared.write(`result/${randomId()}`, resultSchema, result);
  }

  async ownList(): Promise<OwnList | undefined> {
    return (await this.#storedList()).file;
  }

  async saveOwnList(file: OwnList | undefined): Promise<void> {
    if (!(await this.#storedList()).mayWrite) return;
    await this.#useFiles((files) => (file ? set(OWN_LIST, wrapped(file), files) : del(OWN_LIST, files)));
  }

  async #storedList(): Promise<{ file?: OwnList; mayWrite: boolean }> {
    const found = await this.#useFiles(async (files) => ({ stored: await get<unknown>(OWN_LIST, files) }));
    if (found?.stored === undefined) return { mayWrite: found !== undefined };
    const file = unwrapped(found.stored, ownListSchema);
    if (file) return { file, mayWrite: true };
    this.#report({ kind: "unreadable", discard: () => void this.#useFiles((files) => del(OWN_LIST, files)) });
    return { mayWrite: false };
  }

  /** A word file can be far larger than Web Storage allows, so it lives in IndexedDB. */
  async #useFiles<Value>(use: (files: UseStore) => Promise<Value>): Promise<Value | undefined> {
    try {
      this.#files ??= createStore("evil-hangman", "files");
      return await use(this.#files);
    } catch (error) {
      this.#report(troubleOf(error));
      return undefined;
    }
  }
}
