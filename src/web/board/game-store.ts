import {
  DEFAULT_SETTINGS,
  gameFormat,
  isUnderWay,
  type Recent,
  type Result,
  recentFormat,
  resultFormat,
  type SavedGame,
  type Settings,
  settingsFormat,
} from "./formats.ts";
import { Shelf, type Trouble } from "../platform/storage.ts";

export const GAME_KEY = "game";
const SET_ASIDE_KEY = "set-aside";
/** So many answers stay out of new games. */
const MOST_RECENT = 30;

/** What the game keeps on the device. The classroom keeps the lists. */
export class Device {
  /** What all tabs share. */
  readonly shelf: Shelf;

  constructor(report: (trouble: Trouble) => void) {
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
}
