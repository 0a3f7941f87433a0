// How one program shows a game, learned from two games whose answers are certain, and used to read all the others.
import { BLANK } from "../words/pattern.ts";
import { ALL_HITS, ALL_MISSES } from "./cases.ts";
import type { Case, Reply } from "./program.ts";
import {
  type Context,
  isListed,
  lastLine,
  numbersIn,
  promptOf,
  type Sighting,
  sightings,
  soundsOver,
  wordsNamed,
} from "./screen.ts";

export interface Style {
  readonly blank: string;
  /** The frames in which the board stands. */
  readonly frames: ReadonlySet<string>;
  /** The ways in which it asks for a guess. */
  readonly prompts: ReadonlySet<string>;
  /** Part of its art looks just like an empty board. */
  readonly isDecorated: boolean;
  /** It names words in the middle of a game. */
  readonly isDebugging: boolean;
  readonly showsOpening: boolean;
  readonly showsBoardAfterMiss: boolean;
  /** Which of its numbers counts down the misses, if one does. */
  readonly counter?: string | undefined;
}

/** What a reply says. */
export interface Reading {
  readonly pattern: string | undefined;
  readonly named: readonly string[];
  readonly missesLeft: number | undefined;
  /** It waits at a prompt that is known to ask for a guess. */
  readonly asks: boolean;
  /** It has left the game beyond doubt. A reply may neither ask nor have left. */
  readonly hasLeft: boolean;
  /** Its last board is empty, as that of a new game would be. */
  readonly endsEmpty: boolean;
}

const BLANKS = ["_", "-", "*", "?", ".", "#", "•", "·", "□", "■", "–", "—", "＿", "__", "___", "--"];

export const isEmpty = (pattern: string): boolean => !/[^_]/.test(pattern);

export function contextOf(game: Case, turn: number, blank: string): Context {
  return { blank, words: game.words, length: game.length, guessed: game.guesses.slice(0, turn) };
}

/** As much as the game of all hits tells. That is enough to see the end of the game of all misses. */
export function styleOfHits(hits: readonly Reply[]): Style {
  const seen = (turn: number, blank: string) => sightings(hits[turn]?.text ?? "", contextOf(ALL_HITS, turn, blank));
  const showsHit = ({ pattern }: Sighting) => /^_*k_*$/.test(pattern);
  const blank =
    BLANKS.find((each) => seen(1, each).some(showsHit)) ?? BLANKS.find((each) => seen(0, each).length > 0) ?? BLANK;

  // The families of debug output are printed only after a guess, and art never shows the letter.
  const opening = seen(0, blank).filter(({ pattern }) => isEmpty(pattern));
  const hit = seen(1, blank).filter(showsHit);
  const both = hit.filter(({ frame }) => opening.some((each) => each.frame === frame));
  const board = [both, hit.filter((each) => !isListed(each)), hit, opening].find((each) => each.length > 0) ?? [];
  const frames = new Set(board.map(({ frame }) => frame));

  const waiting = hits.filter(({ state }) => state === "waiting");
  return {
    blank,
    frames,
    prompts: new Set(waiting.map(({ text }, turn) => promptOf(text, contextOf(ALL_HITS, turn, blank)))),
    isDecorated: seen(2, blank).some(({ pattern, frame }) => isEmpty(pattern) && frames.has(frame)),
    isDebugging: waiting.some(({ text }) => wordsNamed(text, ALL_HITS.words).length > 0),
    showsOpening: opening.some(({ frame }) => frames.has(frame)),
    showsBoardAfterMiss: false,
  };
}

/** Adds what the game of all misses tells, from its replies before the one that ended it. */
export function withMisses(style: Style, replies: readonly Reply[], misses: number): Style {
  const context = (turn: number) => contextOf(ALL_MISSES, turn, style.blank);
  const [, ...boards] = replies.map(
    ({ text }, turn) => sightings(text, context(turn)).filter(({ frame }) => style.frames.has(frame)).length,
  );
  const [atStart, afterMiss] = replies.slice(0, 2).map(({ text }, turn) => numbersIn(text, context(turn)));
  // The last of them may be an ending that was not recognised.
  const prompts = replies.slice(0, -1).map(({ text }, turn) => promptOf(text, context(turn)));
  // A count of the letters left would start at 26 too.
  const countsDown = ([key, value]: [string, number]) =>
    value === misses && value < 26 && (afterMiss?.get(key) ?? value) < value;
  return {
    ...style,
    prompts: new Set([...style.prompts, ...prompts]),
    isDecorated: style.isDecorated || new Set(boards).size > 1,
    showsBoardAfterMiss: boards.length > 0 && !boards.includes(0),
    counter: [...(atStart ?? [])].find(countsDown)?.[0],
  };
}

/** Reads the reply to a game's guess, given the pattern before it. The opening is the reply to guess 0. */
export function read({ text, state }: Reply, game: Case, turn: number, before: string, style: Style): Reading {
  const context = contextOf(game, turn, style.blank);
  const seen = sightings(text, context);
  const framed = seen.filter(({ frame }) => style.frames.has(frame));
  const named = wordsNamed(text, game.words);
  const asks = state === "waiting" && style.prompts.has(promptOf(text, context));
  const missesLeft = style.counter === undefined ? undefined : numbersIn(text, context).get(style.counter);
  return {
    pattern: boardOf(seen, before, context, style) ?? (asks ? brokenBoard(text, context, style) : undefined),
    named,
    missesLeft: Number.isNaN(missesLeft) ? undefined : missesLeft,
    asks,
    hasLeft: state !== "waiting" || (!asks && (soundsOver(lastLine(text)) || (named.length > 0 && !style.isDebugging))),
    endsEmpty: !style.isDecorated && framed.length > 0 && isEmpty(framed.at(-1)!.pattern),
  };
}

/** The board, if it is the one before with no change but the new letter. */
function boardOf(seen: readonly Sighting[], before: string, { guessed }: Context, style: Style): string | undefined {
  const follows = ({ pattern }: Sighting) =>
    [...pattern].every((place, i) => place === before[i] || (before[i] === BLANK && place === guessed.at(-1)));
  const possible = seen.filter(follows);
  const changed = possible.filter(({ pattern }) => pattern !== before);
  const isFramed = ({ frame }: Sighting) => style.frames.has(frame);

  const framed = (style.isDecorated && isEmpty(before) ? changed : possible).filter(isFramed);
  if (framed.length > 0) {
    // Among families printed just as the board is, the one that was kept comes twice. An old board precedes a new.
    const weight = ({ pattern }: Sighting) =>
      framed.filter((each) => each.pattern === pattern).length + (pattern === before ? 0 : 0.5);
    return framed.reduce((best, each) => (weight(each) >= weight(best) ? each : best)).pattern;
  }
  if (possible.some(isFramed)) return before;

  const elsewhere = new Set(changed.filter((each) => !isListed(each)).map(({ pattern }) => pattern));
  if (elsewhere.size > 0) return elsewhere.size === 1 ? [...elsewhere][0] : undefined;
  return style.showsBoardAfterMiss ? undefined : before;
}

/** Whatever stands where the board should, when that cannot follow from the one before. */
function brokenBoard(text: string, context: Context, style: Style): string | undefined {
  if (!style.showsBoardAfterMiss || style.isDecorated) return undefined;
  const isBoard = ({ pattern, frame }: Sighting) => style.frames.has(frame) && pattern.includes(BLANK);
  const misshapen = sightings(text, context, "wrong").filter(({ pattern }) =>
    pattern.includes(context.guessed.at(-1)!),
  );
  return (sightings(text, context).findLast(isBoard) ?? misshapen.findLast(isBoard))?.pattern;
}
