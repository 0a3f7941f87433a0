import { type Game, giveUp, guess, type Host, playerMoves } from "../game/game.ts";
import { type GameRecord, toRecord } from "../game/record.ts";
import { shownNotes } from "../game/view.ts";
import { guessWord, isWholeWord } from "../game/whole-word.ts";
import { type HostRow, hostRow } from "../players/hosts.ts";
import type { Solver } from "../search/solver.ts";
import type { Entry } from "../words/entry.ts";

/** One person's game against one host. Like a game it never changes: each step gives a new one. */
export class Sitting {
  readonly game: Game;
  readonly host: HostRow;
  /** It may be left out unless the host `needsSolver`, so that a page can start without loading the search. */
  readonly solver: Solver | undefined;

  constructor(game: Game, host: string | Host | HostRow, solver?: Solver) {
    this.game = game;
    this.host = typeof host === "object" && host !== null && "make" in host ? host : hostRow(host);
    this.solver = solver;
  }

  /** The clue and the group, as far as they are true yet. */
  get notes(): Omit<Entry, "word"> {
    return shownNotes(this.game, this.host.fixesWord === true);
  }

  /**
   * Plays a letter, or the whole word.
   * @throws {HangmanError} if it is neither. That costs nothing.
   */
  guess(typed: string): Sitting {
    const play = isWholeWord(typed, this.game) ? guessWord : guess;
    return this.#at(play(this.game, typed, this.host.make(this.solver)));
  }

  undo(): Sitting {
    return this.before(-1);
  }

  /** Back to before one of the player's own moves. They count from 0, and −1 is the last. Past the last, it takes back giving up. */
  before(move: number): Sitting {
    const { game } = this;
    const unfinished: Game = game.status === "lost" && game.missesLeft > 0 ? { ...game, status: "playing" } : game;
    return this.#at(playerMoves(game).at(move)?.before ?? unfinished);
  }

  giveUp(): Sitting {
    return this.#at(giveUp(this.game));
  }

  record(): GameRecord {
    return toRecord(this.game, this.host.name);
  }

  #at(game: Game): Sitting {
    return new Sitting(game, this.host, this.solver);
  }
}
