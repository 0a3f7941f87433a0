import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { countedMisses } from "../../basics/text.ts";
import type { GameRecord } from "../../game/record.ts";
import { isBundledName } from "../../words/bundled.ts";
import { Engine } from "../engine/client.ts";
import { randomId } from "../random-id.ts";
import { Device } from "../storage/device.ts";
import type { OwnList, Settings } from "../storage/formats.ts";
import { sentence } from "../wording.ts";
import { type Ask, LiveGame } from "./live-game.ts";
import { Notices } from "./notices.ts";

/** What every screen shares: the engine, the device's storage, and the games under way. */
export class App {
  readonly engine = new Engine();
  readonly notices = new Notices();
  readonly device = new Device((trouble) => this.notices.addTrouble(trouble));
  readonly settings = signal(this.device.settings());
  readonly ownList = signal<OwnList | undefined>(undefined);
  readonly game = new LiveGame(this.engine, {
    save: (game, justEnded) => {
      this.device.saveGame(game);
      if (justEnded) this.device.addResult({ host: game.record.host, won: game.status === "won", helped: game.helped });
    },
    fail: (error) => this.notices.addError(error),
    startCancelled: () => {
      this.notices.add({ text: "The fair number of misses was not worked out, so this game is on Easy." });
      this.newGame({ difficulty: "easy" });
    },
  });

  /** Takes up where the last visit left off. Keys typed meanwhile wait for the game. */
  resume(): void {
    this.engine.waitFor(this.device.ownList().then((file) => this.#useOwnList(file)));
    const saved = this.device.game();
    if (!saved) {
      this.newGame();
      return;
    }
    this.game.replace(async (ask) => {
      try {
        return { view: await ask((service) => service.show(saved.record)), helped: saved.helped };
      } catch (error) {
        if (!(error instanceof Error && error.name === "HangmanError")) throw error;
        this.device.markUnusable(saved);
        this.notices.add({
          text: `Your last game could not be opened, so here is a new one. ${sentence(error.message)}`,
        });
        return this.#start(ask);
      }
    });
  }

  newGame(exceptions: Partial<Settings> = {}): void {
    this.game.replace((ask) => this.#start(ask, exceptions));
  }

  /** Plays a reviewed game on from before one of its moves. Knowing the review, that is a game with help. */
  tryAgain(record: GameRecord, move: number): void {
    this.game.replace(async (ask) => ({ view: await ask((service) => service.before(record, move)), helped: true }));
  }

  /** Changes only what is named, here and in storage, where another tab may have changed the rest. */
  change(changes: Partial<Settings>): void {
    this.settings.value = { ...this.settings.peek(), ...changes };
    this.device.saveSettings({ ...this.device.settings(), ...changes });
  }

  async playOwnList(file: OwnList): Promise<void> {
    await this.device.saveOwnList(file);
    this.#useOwnList(file);
    this.change({ list: "own" });
    this.newGame();
  }

  async removeOwnList(): Promise<void> {
    await this.device.saveOwnList(undefined);
    this.#useOwnList(undefined);
    if (this.settings.peek().list === "own") this.change({ list: "common" });
    if (!isBundledName(this.game.view.peek()?.record.words.name ?? "")) this.newGame();
  }

  async #start(ask: Ask, exceptions: Partial<Settings> = {}) {
    const { view, unproven } = await ask((service) =>
      service.start({ ...this.settings.peek(), ...exceptions }, randomId()),
    );
    if (unproven) {
      this.notices.add({
        text: `Time ran out: ${countedMisses(view.missesLeft)} guarantee a win, but that fewer would not is unproven.`,
      });
    }
    return { view, helped: false };
  }

  #useOwnList(file: OwnList | undefined): void {
    this.ownList.value = file;
    this.engine.setOwnList(file);
  }
}

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  return useContext(AppContext)!;
}
