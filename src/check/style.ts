// How one program shows a game, learned from two games whose answers are certain, and used to read all the others.
import { BLANK } from "../words/pattern.ts";
import { ALL_HITS, ALL_MISSES } from "./cases.ts";
import type { Case, Reply } from "./program.ts";
import {
  asksAside,
  type Context,
  closedUp,
  isListed,
  lastLine,
  namings,
  numbersIn,
  promptOf,
  type Sighting,
  saysFarewell,
  sightings,
  soundsOver,
} from "./screen.ts";

export interface Style {
  readonly blank: string;
  /** The frames in which the board stands. */
  readonly frames: ReadonlySet<string>;
  /** Those in which debug output shows a pattern. */
  readonly debugFrames: ReadonlySet<string>;
  /** The ways in which it asks for a guess. */
  readonly prompts: ReadonlySet<string>;
  /** Part of its art looks just like an empty board. */
  readonly isDecorated: boolean;
  /** How often a hit is answered with the new board, and with the old one, in those frames. */
  readonly copies: { readonly changed: number; readonly unchanged: number };
  /** The wordings of the lines on which it names words in the middle of a game. */
  readonly debugLines: ReadonlySet<string>;
  /** It speaks of winning, losing or quitting in the middle of a game. */
  readonly alwaysSoundsOver: boolean;
  readonly showsOpening: boolean;
  readonly showsBoardAfterMiss: boolean;
  /** Which of its numbers counts down the misses, if one does. */
  readonly counter?: string | undefined;
}

/** What a reply says. */
export interface ParsedReply {
  readonly pattern: string | undefined;
  /** That pattern was printed as the board, and not just inferred. */
  readonly showsBoard: boolean;
  readonly named: readonly string[];
  /** Those of them that are no debug output. */
  readonly revealed: readonly string[];
  /** Somewhere it says what is said at the end of a game. */
  readonly soundsOver: boolean;
  readonly missesLeft: number | undefined;
  /** It waits at a prompt that is known to ask for a guess. */
  readonly asks: boolean;
  /** It has left the guessing. A reply may neither ask nor have left. */
  readonly hasLeft: boolean;
  /** It waits without a word of the game's end, so it may yet come back. */
  readonly mayReturn: boolean;
  /** Its last board is empty, as that of a new game would be. */
  readonly endsEmpty: boolean;
}

const BLANKS = ["_", "-", "*", "?", ".", "#", "•", "·", "□", "■", "–", "—", "＿", "__", "___", "--"];

export const isEmpty = (pattern: string): boolean => !/[^_]/.test(pattern);

export function contextOf(game: Case, turn: number, blank: string): Context {
  return { blank, words: game.words, length: game.length, guessed: game.guesses.slice(0, turn) };
}

function wordingsOfNamings(text: string, blank: string): string[] {
  return namings(text, contextOf(ALL_HITS, 0, blank)).map(({ wording }) => wording);
}

/** Some debug output comes only after a miss, and would be taken for the word that is named at the end. */
export function withFirstMiss(style: Style, reply: Reply | undefined): Style {
  if (!reply || !read(reply, ALL_MISSES, 1, "_____", style).asks || soundsOver(reply.text)) return style;
  return { ...style, debugLines: new Set([...style.debugLines, ...wordingsOfNamings(reply.text, style.blank)]) };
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
  const art = seen(2, blank).filter(({ pattern }) => isEmpty(pattern));
  const timesIn = (all: Sighting[], frame: string) => all.filter((each) => each.frame === frame).length;
  const both = hit.filter(({ frame }) => timesIn(opening, frame) > timesIn(art, frame));
  const board = [both, hit.filter((each) => !isListed(each)), hit, opening].find((each) => each.length > 0) ?? [];
  const frames = new Set(board.flatMap(({ frame, isUneven }) => (isUneven ? [frame, closedUp(frame)] : [frame])));

  const waiting = hits.filter(({ state }) => state === "waiting");
  const afterSecondHit = seen(2, blank).filter(({ frame }) => frames.has(frame));
  const timesShown = (shown: string) => afterSecondHit.filter(({ pattern }) => pattern === shown).length;
  return {
    blank,
    frames,
    debugFrames: new Set(hit.map(({ frame }) => frame).filter((frame) => !frames.has(frame))),
    prompts: new Set(waiting.map(({ text }, turn) => promptOf(text, contextOf(ALL_HITS, turn, blank)))),
    isDecorated: art.some(({ frame }) => frames.has(frame)),
    copies: { changed: Math.min(2, timesShown("_ok__")), unchanged: timesShown("__k__") },
    debugLines: new Set(waiting.flatMap(({ text }) => wordingsOfNamings(text, blank))),
    alwaysSoundsOver: waiting.slice(1).some(({ text }) => soundsOver(text)),
    showsOpening: [...frames].some((frame) => timesIn(opening, frame) > timesIn(art, frame)),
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
export function read({ text, state }: Reply, game: Case, turn: number, before: string, style: Style): ParsedReply {
  const context = { ...contextOf(game, turn, style.blank), debugLines: style.debugLines };
  const seen = sightings(text, context);
  const framed = seen.filter(({ frame }) => style.frames.has(frame));
  const named = namings(text, context);
  const revealed = named.filter(({ wording }) => !style.debugLines.has(wording)).map(({ word }) => word);
  const asks = state === "waiting" && style.prompts.has(promptOf(text, context)) && !asksAside(text);
  const missesLeft = style.counter === undefined ? undefined : numbersIn(text, context).get(style.counter);
  const pattern = boardOf(seen, before, context, style) ?? (asks ? brokenBoard(text, seen, context, style) : undefined);
  return {
    pattern,
    showsBoard: framed.some((each) => each.pattern === pattern),
    named: named.map(({ word }) => word),
    revealed,
    soundsOver: !style.alwaysSoundsOver && soundsOver(text),
    missesLeft: Number.isNaN(missesLeft) ? undefined : missesLeft,
    asks,
    hasLeft: state !== "waiting" || (!asks && (soundsOver(lastLine(text)) || revealed.length > 0)),
    mayReturn: state === "waiting" && revealed.length === 0 && !saysFarewell(text),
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

  const framed = possible.filter(isFramed).map(({ pattern }) => pattern);
  const times = (pattern: string) => framed.filter((each) => each === pattern).length;
  const [best] = framed
    .filter((pattern) => pattern !== before)
    .reverse()
    .sort((a, b) => times(b) - times(a));
  if (best !== undefined) {
    // Debug output may print every family just as the board is printed. Only the one that was kept comes again.
    const unchanged = style.isDecorated && isEmpty(before) ? 0 : times(before) - style.copies.unchanged;
    const isListedOnly = times(best) < Math.max(style.copies.changed, unchanged);
    return isListedOnly && times(before) > 0 ? before : best;
  }
  if (framed.length > 0) return before;

  const mayBeBoard = (each: Sighting) => !isListed(each) && !style.debugFrames.has(each.frame);
  const elsewhere = new Set(changed.filter(mayBeBoard).map(({ pattern }) => pattern));
  if (elsewhere.size > 0) return elsewhere.size === 1 ? [...elsewhere][0] : undefined;
  return style.showsBoardAfterMiss ? undefined : before;
}

/** Whatever stands where the board should, when that cannot follow from the one before. */
function brokenBoard(text: string, seen: readonly Sighting[], context: Context, style: Style): string | undefined {
  if (!style.showsBoardAfterMiss || style.isDecorated) return undefined;
  const isBoard = ({ pattern, frame }: Sighting) => style.frames.has(frame) && pattern.includes(BLANK);
  const showsLetter = ({ pattern }: Sighting) => pattern.includes(context.guessed.at(-1)!);
  const misshapen = seen.some(showsLetter) ? [] : sightings(text, context, "wrong").filter(showsLetter);
  return (seen.findLast(isBoard) ?? misshapen.findLast(isBoard))?.pattern;
}
