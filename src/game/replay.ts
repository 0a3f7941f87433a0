import { HangmanError } from "../basics/error.ts";
import { rereadingsOf } from "../reading/legacy/rereadings.ts";
import { Collector } from "../words/collect.ts";
import { splitLetters } from "../words/letters.ts";
import { BLANK } from "../words/pattern.ts";
import { needList, type WordList } from "../words/word-list.ts";
import { type Game, giveUp, guess, type Host, newGame } from "./game.ts";
import type { GameRecord } from "./record.ts";
import { damagedRecord, gameRefusal } from "./refusals.ts";

/** The game of a record whose fields have been checked. The list can be left out if the record carries its `pool`. */
export function recordedGame(record: GameRecord, list?: WordList): Game {
  if (list === undefined) return playBack(record, carriedList(record));
  needList(list);
  const recorded = recordedList(record, list);
  if (recorded) return playBack(record, recorded);
  const { name } = record.words;
  throw list.name === name
    ? gameRefusal("record-list-changed", { name })
    : gameRefusal("record-list-differs", { name, given: list.name });
}

/**
 * Returns the list if it is the record's. A version 1 record has no plan, so every other reading of the list's file is
 * tried too.
 */
export function recordedList({ version, words }: GameRecord, list: WordList): WordList | undefined {
  if (list.fingerprint === words.fingerprint) return list;
  for (const other of version === 1 ? rereadingsOf(list) : [])
    if (other.fingerprint === words.fingerprint) return other;
  return undefined;
}

/** Plays a record's moves on a list, without checking that it is the record's list. */
export function playBack(record: GameRecord, given: WordList): Game {
  const { length, misses, seed, givenMoves = 0, moves } = record;
  // The keys may have been the language's whole alphabet, so a move may have a letter that no word has.
  const list = given.withLetters(moves.map(({ letter }) => letter));
  if (givenMoves > moves.length) throw gameRefusal("record-lacks-moves");
  try {
    list.shapes(length);
    const shape = record.shape ?? BLANK.repeat(length);
    const leftOut = leftOutOf(record, list, shape);
    const start: Game = { ...newGame(list, { length, misses, seed, shape, leftOut }), givenMoves };
    const game = moves.reduce((before, move) => guess(before, move.letter, recordedAnswer(move)), start);
    return record.gaveUp ? giveUp(game) : game;
  } catch (error) {
    if (!(error instanceof HangmanError) || error.code === "bad-record") throw error;
    if (error.code === "repeated-letter") throw gameRefusal("record-repeats-letter");
    // The English message also names the rule that was broken.
    throw Object.assign(gameRefusal("record-breaks-rules"), { message: damagedRecord(error.message).message });
  }
}

/** Makes a list of the pool that the record holds, with the fingerprint and alphabet of the original list. */
function carriedList({ words, pool }: GameRecord): WordList {
  if (!pool) throw gameRefusal("record-needs-list", { name: words.name });
  const collector = new Collector({ ...words });
  for (const { word, written = word, clue, group } of pool.entries)
    collector.add({ word: written, clue, group: words.group ?? group }, 0);
  return collector.finish({ whole: { fingerprint: words.fingerprint, alphabet: splitLetters(pool.alphabet) } });
}

function leftOutOf({ pool, leftOut }: GameRecord, list: WordList, shape: string): readonly string[] | undefined {
  if (!pool) return leftOut;
  const kept = new Set(pool.entries.map(({ word }) => list.spelling.read(word).join("")));
  return list.table(shape).words.filter((word) => !kept.has(word));
}

function recordedAnswer({ pattern, unproven }: GameRecord["moves"][number]): Host {
  return ({ game, letter, families }) => {
    const family = families.find((each) => each.pattern === pattern);
    if (family) return { family, unproven };
    throw gameRefusal("record-has-impossible-answer", { pattern, letter, move: game.moves.length + 1 });
  };
}
