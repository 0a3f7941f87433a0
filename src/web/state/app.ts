import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameRecord } from "../../game/record.ts";
import { countedMisses } from "../../words/text.ts";
import { Engine } from "../engine/client.ts";
import { randomId } from "../random-id.ts";
import { Device } from "../storage/device.ts";
import type { OwnList, Settings } from "../storage/formats.ts";
import { messageOf, sentence } from "../wording.ts";
import { LiveGame } from "./live-game.ts";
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
    fail: (error) => this.#tell(error),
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
        this.device.markGameUnusable();
        this.notices.add({
          text: `Your last game could not be opened, so here is a new one. ${sentence(error.message)}`,
        });
        return { view: (await ask((service) => service.start(this.settings.peek(), randomId()))).view, helped: false };
      }
    });
  }

  newGame(): void {
    this.game.replace(async (ask) => {
      const { view, unproven } = await ask((service) => service.start(this.settings.peek(), randomId()));
      if (unproven) {
        this.notices.add({
          text: `Time ran out: ${countedMisses(view.missesLeft)} guarantee a win, but that fewer would not is unproven.`,
        });
      }
      return { view, helped: false };
    });
  }

  /** Plays a reviewed game on from before one of its moves. Knowing the review, that is a game with help. */
  tryAgain(record: GameRecord, move: number): void {
    this.game.replace(async (ask) => ({ view: await ask((service) => service.before(record, move)), helped: true }));
  }

  openDaily(date: string): LiveGame {
    const daily = new LiveGame(this.engine, {
      save: (game) => this.device.saveDaily(date, game),
      fail: (error) => this.#tell(error),
    });
    const saved = this.device.daily(date);
    daily.replace(async (ask) => ({
      view: await ask((service) => (saved ? service.show(saved.record) : service.daily(date))),
      helped: false,
    }));
    return daily;
  }

  /** Starts from what is stored, so that another tab's changes are kept. */
  change(changes: Partial<Settings>): void {
    this.settings.value = { ...this.device.settings(), ...changes };
    this.device.saveSettings(this.settings.value);
  }

  async setOwnList(file: OwnList | undefined): Promise<void> {
    await this.device.saveOwnList(file);
    this.#useOwnList(file);
    this.change({ list: file ? "own" : "common" });
    this.newGame();
  }

  #useOwnList(file: OwnList | undefined): void {
    this.ownList.value = file;
    this.engine.setOwnList(file);
  }

  #tell(error: unknown): void {
    this.notices.add({ text: sentence(messageOf(error)) });
  }
}

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  return useContext(AppContext)!;
}
