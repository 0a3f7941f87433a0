import { computed } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameRecord } from "../../game/record.ts";
import type { OwnLists } from "../lists/own-lists.ts";
import { Engine, type Request } from "../platform/worker-client.ts";
import type { GameRules } from "../engine/service.ts";
import type { GameView, Opening } from "../engine/views.ts";
import { randomId } from "../platform/random-id.ts";
import { Device, GAME_KEY } from "../board/game-store.ts";
import { isUnderWay, type SavedGame, type Settings } from "../board/formats.ts";
import { LiveGame } from "../board/live-game.ts";
import { Notices } from "../platform/notices.ts";

export interface RetryOptions {
  /** The guesses of an escape, to stay in view. */
  readonly line?: readonly string[] | undefined;
  /** By default it counts as a game with help, since the player has seen the review. */
  readonly helped?: boolean | undefined;
}

/** What every screen shares: the engine, the device's storage, and the device's own game. */
export class App {
  readonly engine: Engine = new Engine(() => this.ownLists());
  readonly notices = new Notices();
  readonly device = new Device((trouble) => this.notices.addTrouble(trouble));
  readonly settings = computed(() => this.device.settings());
  readonly game: LiveGame = new LiveGame(this, GAME_KEY, {
    onEnd: (view, game) => {
      this.score(view, game);
      this.device.setAside(undefined);
    },
    onReplace: (game) => isUnderWay(game) && this.device.setAside(game),
    onStartCancelled: () => {
      this.newGame({ difficulty: "easy" });
      this.notices.add({
        text: "The fair number of misses was not worked out, so this game is on Easy.",
        topic: GAME_KEY,
      });
    },
  });

  /** Takes up where the last visit left off. Keys typed meanwhile wait for the game. */
  resume(): void {
    this.game.open(this.#gameBySettings());
  }

  /** A game under way is set aside, and the Play screen offers it back. */
  newGame(exceptions: Partial<GameRules> = {}): void {
    this.game.start(this.#gameBySettings(exceptions));
  }

  /** Plays a reviewed game on from before one of the player's moves. A game under way is set aside. */
  tryAgain(record: GameRecord, move: number, { line, helped = true }: RetryOptions = {}): void {
    this.game.start(async (service) => ({ view: await service.before(record, move) }), {
      helped,
      isUntouched: true,
      line: line && { after: (record.givenMoves ?? 0) + move, guesses: [...line] },
    });
  }

  goBackTo({ record, id, helped, line }: SavedGame): void {
    this.game.start((service) => service.show(record), { id, helped, line });
  }

  /** Changed rules apply at once to a game that is not yet begun, and otherwise to the next. */
  applyRules(): void {
    const game = this.game.saved.peek();
    if (!game || (game.status === "playing" && !game.record.moves.length)) this.newGame();
    else {
      const action = { label: "Start it now", run: () => this.newGame() };
      this.notices.add({ text: "Your choices are kept for the next game.", topic: GAME_KEY, action });
    }
  }

  score({ record: { host }, status, answer = "" }: GameView, { id, helped }: SavedGame): void {
    this.device.addResult({ id, host, won: status === "won", helped, answer });
  }

  change(changes: Partial<Settings>): void {
    this.device.saveSettings({ ...this.device.settings(), ...changes });
  }

  /** Fetched when first needed, to keep the first screen small. */
  async ownLists(): Promise<OwnLists> {
    return (await import("../lists/own-lists.ts")).ownListsOf(this);
  }

  #gameBySettings(exceptions: Partial<GameRules> = {}): Request<Opening> {
    return (service) => {
      const recent = this.device.recent().map(({ answer }) => answer);
      return service.start({ ...this.settings.peek(), ...exceptions }, randomId(), recent);
    };
  }
}

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  return useContext(AppContext)!;
}
