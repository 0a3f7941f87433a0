import { createStore, del, get, set, type UseStore } from "idb-keyval";
import {
  DEFAULT_SETTINGS,
  gameFormat,
  isUnderWay,
  type OwnList,
  ownListFormat,
  type Recent,
  type Result,
  recentFormat,
  resultFormat,
  type SavedGame,
  type Settings,
  settingsFormat,
} from "./formats.ts";
import { Shelf, type Trouble, troubleOf } from "./shelf.ts";
import { wrapped } from "./versions.ts";

export const GAME_KEY = "game";
const SET_ASIDE_KEY = "set-aside";
const OWN_LIST = "own-list";
/** So many answers stay out of new games. */
const MOST_RECENT = 30;

/** Everything that is kept on the device. */
export class Device {
  /** What all tabs share. */
  readonly shelf: Shelf;
  readonly #report: (trouble: Trouble) => void;
  #files: UseStore | undefined;

  constructor(report: (trouble: Trouble) => void) {
    this.#report = report;
    this.shelf = new Shelf(() => localStorage, report);
    this.#adoptTabGame(new Shelf(() => sessionStorage, report));
  }

  settings(): Settings {
    return this.shelf.read("settings", settingsFormat) ?? DEFAULT_SETTINGS;
  }

  saveSettings(settings: Settings): void {
    this.shelf.write("settings", settingsFormat, settings);
  }

  game(key = GAME_KEY): SavedGame | undefined {
    return this.shelf.read(key, gameFormat);
  }

  /** The unfinished game that a new one took the place of. */
  gameSetAside(): SavedGame | undefined {
    return this.game(SET_ASIDE_KEY);
  }

  setAside(game: SavedGame | undefined): void {
    if (game) this.shelf.write(SET_ASIDE_KEY, gameFormat, game);
    else if (this.gameSetAside()) this.shelf.remove(SET_ASIDE_KEY);
  }

  results(): Result[] {
    return this.shelf.keys("result/").flatMap((key) => this.shelf.read(key, resultFormat) ?? []);
  }

  /** The last games that were finished, oldest first. */
  recent(): Recent[] {
    return this.shelf.read("recent", recentFormat) ?? [];
  }

  /** A result is kept under its game's id, so no game counts twice. */
  addResult(game: Recent): void {
    const { id, host, won, helped } = game;
    this.shelf.write(`result/${id}`, resultFormat, { host, won, helped });
    const others = this.recent().filter((each) => each.id !== id);
    this.shelf.write("recent", recentFormat, [...others, game].slice(-MOST_RECENT));
  }

  /** The first release gave each tab a game of its own. Now there is one, and neither of the two may be lost. */
  #adoptTabGame(tab: Shelf): void {
    const own = tab.read(GAME_KEY, gameFormat);
    if (!own) return;
    const shared = this.game();
    if (isUnderWay(own) && own.id !== shared?.id) {
      if (isUnderWay(shared)) this.setAside(shared);
      this.shelf.write(GAME_KEY, gameFormat, own);
    }
    tab.remove(GAME_KEY);
  }

  async ownList(): Promise<OwnList | undefined> {
    return (await this.#storedList()).file;
  }

  async saveOwnList(file: OwnList | undefined): Promise<void> {
    if (!(await this.#storedList()).mayWrite) return;
    await this.#useFiles((files) => (file ? set(OWN_LIST, wrapped(ownListFormat, file), files) : del(OWN_LIST, files)));
  }

  async #storedList(): Promise<{ file?: OwnList; mayWrite: boolean }> {
    const found = await this.#useFiles(async (files) => ({ stored: await get<unknown>(OWN_LIST, files) }));
    if (found?.stored === undefined) return { mayWrite: found !== undefined };
    const file = ownListFormat.open(found.stored);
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
