import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameRecord } from "../../game/record.ts";
import { isUnderWay, type SavedGame } from "../board/formats.ts";
import { GAME_KEY, type GameStore } from "../board/game-store.ts";
import { LiveGame } from "../board/live-game.ts";
import type { EngineRequest, Services } from "../board/services.ts";
import type { GameRules } from "../engine/service.ts";
import type { Opening } from "../engine/views.ts";
import type { Notices } from "../platform/notices.ts";
import { randomId } from "../platform/random-id.ts";

export interface RetryOptions {
  /** The guesses of an escape, to stay in view. */
  readonly line?: readonly string[] | undefined;
  /** By default it counts as a game with help, since the player has seen the review. */
  readonly helped?: boolean | undefined;
}

/** The game on the Play screen, which all tabs share. */
export class Play {
  readonly game: LiveGame;
  readonly #games: GameStore;
  readonly #notices: Notices;

  constructor(services: Services) {
    const { games, notices } = services;
    this.#games = games;
    this.#notices = notices;
    this.game = new LiveGame(services, GAME_KEY, {
      onEnd: (view, game) => {
        games.score(view, game);
        games.setAside(undefined);
      },
      onReplace: (game) => isUnderWay(game) && games.setAside(game),
      onStartCancelled: () => {
        this.newGame({ difficulty: "easy" });
        notices.add({
          text: "The fair number of misses was not worked out, so this game is on Easy.",
          topic: GAME_KEY,
        });
      },
    });
  }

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
      this.#notices.add({ text: "Your choices are kept for the next game.", topic: GAME_KEY, action });
    }
  }

  #gameBySettings(exceptions: Partial<GameRules> = {}): EngineRequest<Opening> {
    return (service) => {
      const recent = this.#games.recent().map(({ answer }) => answer);
      return service.start({ ...this.#games.settings.peek(), ...exceptions }, randomId(), recent);
    };
  }
}

export const PlayContext = createContext<Play | undefined>(undefined);

export function usePlay(): Play {
  return useContext(PlayContext)!;
}
