import { split } from "../../game/families.ts";
import { type Position, positionAfter } from "../../game/position.ts";
import type { Stop } from "../../search/limit.ts";
import { splitLetters } from "../../words/letters.ts";
import type { CourseRule } from "../courses.ts";
import { BREADTHS, LineSearch } from "./line-search.ts";

/** A way to finish the word against a predictable host. */
export interface Line {
  /** In order, up to the last letter of the word. */
  readonly guesses: readonly string[];
  readonly word: string;
  /** How many of the guesses miss. */
  readonly misses: number;
}

/** The line with fewest misses that is found before the stop, and whether no other has fewer. There is always one. */
export function shortestLine(position: Position, rule: CourseRule, meter: Meter): { line: Line; proven: boolean } {
  const search = new LineSearch(position, rule);
  // The first line takes one step a guess, so no limit is too short for it.
  const shouldStop = (poolSize: number) => search.guesses !== undefined && meter(poolSize);
  let proven = false;
  for (const breadth of BREADTHS) {
    const coverage = search.pass(breadth, shouldStop);
    proven = coverage === "complete";
    if (coverage !== "partial") break;
  }
  return { line: playOut(position, rule, search.guesses!), proven };
}

/** Plays guesses that leave one word, and then that word. The game's own families answer, so this checks the search. */
export function playOut(start: Position, rule: CourseRule, guesses: readonly string[]): Line {
  let position = start;
  let misses = 0;
  const play = (letter: string) => {
    const family = rule(split(position, letter), position.guessed.length + 1)[0]!;
    position = positionAfter(position, letter, family);
    misses += Number(family.miss);
  };
  guesses.forEach(play);
  if (position.pool.size > 1) throw new Error(`the line ${guesses.join("")} leaves more than one word`);

  const word = position.pool.words()[0]!;
  const places = splitLetters(word);
  for (const blank of position.pool.table.blanks) if (!position.guessed.includes(places[blank]!)) play(places[blank]!);
  return { guesses: position.guessed.slice(start.guessed.length), word: start.list.withAccents(word), misses };
}

/** Hears of each pool that a search for a line examines, and returns true to stop it. */
export type Meter = (poolSize: number) => boolean;

const WORDS_PER_NODE = 200;
const NODES_BETWEEN_CHECKS = 250;

/** Tells a `stop` of the work, counting on from `nodes`. A large pool takes longer, and counts as several positions. */
export function metered(stop: Stop, nodes: number): Meter {
  let nextCheck = nodes + NODES_BETWEEN_CHECKS;
  return (poolSize) => {
    nodes += 1 + Math.floor(poolSize / WORDS_PER_NODE);
    if (nodes < nextCheck) return false;
    nextCheck = nodes + NODES_BETWEEN_CHECKS;
    return stop({ nodes });
  };
}
