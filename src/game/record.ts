import * as v from "valibot";
import { HangmanError } from "../basics/error.ts";
import { printable, quoted } from "../basics/text.ts";
import type { WordList } from "../words/word-list.ts";
import { type Game, gaveUp, giveUp, guess, type Host, newGame } from "./game.ts";

const FORMAT = "evil-hangman-game";
const VERSION = 1;

/** A game as plain data, to store with `JSON.stringify`. Every later release opens it. */
export interface GameRecord {
  readonly format: "evil-hangman-game";
  readonly version: 1;
  /** Which list was played, and how to read its file again. */
  readonly words: {
    readonly name: string;
    readonly fingerprint: string;
    readonly locale: string;
    readonly keepAccents: boolean;
    readonly encoding?: string | undefined;
    readonly column?: string | undefined;
  };
  readonly length: number;
  readonly misses: number;
  /** The host's name. Replaying does not need it; going on and the escape do. */
  readonly host: string;
  readonly seed: string;
  readonly moves: readonly {
    readonly letter: string;
    readonly pattern: string;
    readonly unproven?: boolean | undefined;
  }[];
  readonly givenMoves?: number | undefined;
  readonly gaveUp?: boolean | undefined;
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const envelopeSchema = v.object({ format: v.literal(FORMAT), version: count });
export const recordSchema: v.GenericSchema<GameRecord> = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  words: v.object({
    name: v.string(),
    fingerprint: v.string(),
    locale: v.string(),
    keepAccents: v.boolean(),
    encoding: v.optional(v.string()),
    column: v.optional(v.string()),
  }),
  length: count,
  misses: count,
  host: v.string(),
  seed: v.string(),
  moves: v.array(v.object({ letter: v.string(), pattern: v.string(), unproven: v.optional(v.boolean()) })),
  givenMoves: v.optional(count),
  gaveUp: v.optional(v.boolean()),
});

/** Writes a game down, with the name of the host that played it. */
export function toRecord(game: Game, host: string): GameRecord {
  const { list, length, misses, seed, givenMoves } = game;
  const { locale, keepAccents } = list.spelling;
  const { encoding, column } = list.options;
  return {
    format: FORMAT,
    version: VERSION,
    words: {
      name: list.name,
      fingerprint: list.fingerprint,
      locale,
      keepAccents,
      ...(encoding && { encoding }),
      ...(column && { column }),
    },
    length,
    misses,
    host,
    seed,
    moves: game.moves.map(({ letter, pattern, unproven }) => ({ letter, pattern, ...(unproven && { unproven }) })),
    ...(givenMoves > 0 && { givenMoves }),
    ...(gaveUp(game) && { gaveUp: true }),
  };
}

/**
 * Reads a record's JSON text.
 * @throws {HangmanError} if it is damaged or from a newer version.
 */
export function parseRecord(text: string): GameRecord {
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    throw damaged("it is not complete JSON");
  }
  if (!v.is(envelopeSchema, data)) throw new HangmanError("bad-record", "this is not a game record");
  if (data.version > VERSION) {
    throw new HangmanError(
      "newer-record",
      `the record is of a newer version (${data.version}); update evil-hangman to open it`,
    );
  }
  const { success, output, issues } = v.safeParse(recordSchema, data);
  if (!success) throw damaged(`${v.getDotPath(issues[0])} is missing or wrong`);
  return output;
}

/**
 * The game that a record describes. No host is needed: each answer is checked against the list.
 * @throws {HangmanError} if the list is another one, or an answer is impossible.
 */
export function replay(record: GameRecord, list: WordList): Game {
  if (list.fingerprint !== record.words.fingerprint) {
    const cause =
      list.name === record.words.name
        ? "its words have changed, or are read another way"
        : `this is ${printable(list.name)}`;
    throw new HangmanError(
      "other-word-list",
      `the game was played on another word list, ${printable(record.words.name)} (${cause})`,
    );
  }
  const { givenMoves = 0, moves } = record;
  if (givenMoves > moves.length) throw damaged("it has fewer moves than were given");
  try {
    const start: Game = { ...newGame(list, record), givenMoves };
    const game = moves.reduce((before, move) => guess(before, move.letter, recordedAnswer(move)), start);
    return record.gaveUp ? giveUp(game) : game;
  } catch (error) {
    throw error instanceof HangmanError
      ? damaged(error.code === "repeated-letter" ? "a letter is guessed twice" : error.message)
      : error;
  }
}

function recordedAnswer({ pattern, unproven }: GameRecord["moves"][number]): Host {
  return ({ game, letter, families }) => {
    const family = families.find((each) => each.pattern === pattern);
    if (family) return { family, unproven };
    throw new HangmanError(
      "bad-answer",
      `no word fits ${quoted(pattern)}, the answer to ${letter} at move ${game.moves.length + 1}`,
    );
  };
}

function damaged(cause: string): HangmanError {
  return new HangmanError("bad-record", `the record is damaged: ${cause}`);
}
