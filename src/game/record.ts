import { need } from "../basics/arguments.ts";
import type { Entry } from "../words/entry.ts";
import { BLANK } from "../words/pattern.ts";
import type { WordList } from "../words/word-list.ts";
import { type Game, gaveUp, needGame, openingOf } from "./game.ts";
import { wordsOutside } from "./pool.ts";

export const RECORD_FORMAT = "evil-hangman-game";
/** A record holds its opening pool only up to this size. A larger pool would make a link too long. */
export const MOST_CARRIED = 300;

/** A game as plain data, to store with `JSON.stringify`. Every later release opens it. */
export interface GameRecord {
  readonly format: "evil-hangman-game";
  /** The oldest version of the format that can describe this game. */
  readonly version: 1 | 2;
  /** Which list was played, and how to read its file again. */
  readonly words: {
    readonly name: string;
    readonly fingerprint: string;
    readonly locale: string;
    readonly keepAccents: boolean;
    readonly encoding?: string | undefined;
    readonly column?: string | undefined;
    readonly phrases?: boolean | undefined;
    readonly group?: string | undefined;
    readonly plan?: Readonly<Record<string, unknown>> | undefined;
    readonly scriptRules?: boolean | undefined;
  };
  readonly length: number;
  readonly misses: number;
  /** The host's name. It is not needed to replay the game, only to continue it or to search for an escape. */
  readonly host: string;
  readonly seed: string;
  /** The opening pattern, unless it is all blanks. */
  readonly shape?: string | undefined;
  /** The entries of that shape that were not in the opening pool. */
  readonly leftOut?: readonly string[] | undefined;
  /** A small opening pool is stored here in place of `leftOut`. The record then opens without its list. */
  readonly pool?:
    | { readonly alphabet: string; readonly entries: readonly (Entry & { readonly written?: string | undefined })[] }
    | undefined;
  readonly moves: readonly {
    readonly letter: string;
    readonly pattern: string;
    readonly unproven?: boolean | undefined;
  }[];
  readonly givenMoves?: number | undefined;
  readonly gaveUp?: boolean | undefined;
}

/** Makes a game's record, with the name of its host. A record reveals the word, so keep it from the player. */
export function toRecord(game: Game, host: string): GameRecord {
  needGame(game);
  need(typeof host === "string", "host", `the host's name, such as "greedy"`, host);
  const { list, length, misses, seed, givenMoves } = game;
  const { locale, keepAccents } = list.spelling;
  const { encoding, column } = list.options;
  const reading = readingOf(list);
  const opening = describeOpening(openingOf(game));
  return {
    format: RECORD_FORMAT,
    version: Object.keys({ ...reading, ...opening }).length > 0 ? 2 : 1,
    words: {
      name: list.name,
      fingerprint: list.fingerprint,
      locale,
      keepAccents,
      ...(encoding && { encoding }),
      ...(column && { column: String(column) }),
      ...reading,
    },
    length,
    misses,
    host,
    seed,
    ...opening,
    moves: game.moves.map(({ letter, pattern, unproven }) => ({ letter, pattern, ...(unproven && { unproven }) })),
    ...(givenMoves > 0 && { givenMoves }),
    ...(gaveUp(game) && { gaveUp: true }),
  };
}

/** What version 2 adds about the list. */
function readingOf({ options: { phrases, group, plan, scriptRules } }: WordList): Partial<GameRecord["words"]> {
  return {
    ...(phrases && { phrases }),
    ...(group !== undefined && { group }),
    ...(plan && { plan }),
    ...(scriptRules === false && { scriptRules }),
  };
}

/** What version 2 adds about the opening. */
function describeOpening({ list, pool, pattern, length }: Game): Pick<GameRecord, "shape" | "leftOut" | "pool"> {
  const shape = pattern !== BLANK.repeat(length) && { shape: pattern };
  if (!list.isBundled && pool.size <= MOST_CARRIED) {
    const entries = pool.words().map((listed) => {
      const [word, written] = [list.withAccents(listed), list.written(listed)];
      return { ...list.listedEntry(listed), word, ...(written !== word && { written }) };
    });
    return { ...shape, pool: { alphabet: list.alphabet.join(""), entries } };
  }
  if (pool.size === pool.table.words.length) return { ...shape };
  return { ...shape, leftOut: wordsOutside(pool) };
}
