// How one program words a game. It is learned from two games whose answers are certain, and then turns each reply of
// any game into plain facts for the judge.
import { BLANK } from "../words/pattern.ts";
import { type BoardStyle, boardStyleFromHits, boardStyleWithMisses, type ParsedBoard, parseBoard } from "./board.ts";
import { ALL_HITS, ALL_MISSES } from "./cases.ts";
import type { GuessReply } from "./conversation.ts";
import {
  asksForEnter,
  asksForGuess,
  asksYesOrNo,
  hintsGameIsOver,
  lastLine,
  saysGameIsOver,
  statedResult,
} from "./phrases.ts";
import type { Case, Reply } from "./program.ts";
import { factsAt, findWords, numbersIn, promptOf } from "./screen.ts";

export interface Style {
  readonly board: BoardStyle;
  /** The wordings with which it asks for a guess. */
  readonly prompts: ReadonlySet<string>;
  /** The wordings of the lines on which it names words in the middle of a game. */
  readonly debugLines: ReadonlySet<string>;
  /** It speaks of winning, losing or quitting in the middle of a game, so such words are no sign of an ending. */
  readonly alwaysSoundsOver: boolean;
  /** Which of its numbers counts down the misses, if one does. */
  readonly counter?: string | undefined;
}

export interface ParsedReply extends GuessReply, ParsedBoard {
  readonly missesLeft: number | undefined;
  /** The dictionary's words that it spells out. */
  readonly named: readonly string[];
  /** Those of them that are not in debug output. */
  readonly revealed: readonly string[];
  /** What it says has become of the player. */
  readonly result: "won" | "lost" | undefined;
  /** It waits at a prompt that is known to ask for a guess. */
  readonly asksForGuess: boolean;
  /** The program no longer asks for guesses. If neither this flag nor the one above is set, its state is unknown. */
  readonly hasStopped: boolean;
  /** It reveals a word, or says something that is said at the end of a game. It may still ask for a guess. */
  readonly soundsOver: boolean;
}

const wordingsThatNameWords = (text: string, blank: string) =>
  findWords(text, factsAt(ALL_HITS, 0, blank)).map(({ wording }) => wording);

/** As much as the replies of `ALL_HITS` tell. That is enough to see the end of `ALL_MISSES`. */
export function styleFromHits(replies: readonly Reply[]): Style {
  const board = boardStyleFromHits(replies.map(({ text }) => text));
  const texts = replies.filter(({ state }) => state === "waiting").map(({ text }) => text);
  return {
    board,
    prompts: new Set(texts.map((text, turn) => promptOf(text, factsAt(ALL_HITS, turn, board.blank)))),
    debugLines: new Set(texts.flatMap((text) => wordingsThatNameWords(text, board.blank))),
    alwaysSoundsOver: texts.slice(1).some(hintsGameIsOver),
  };
}

/** Some debug output comes only after a miss. It must not be taken for the word that is named at the end. */
export function styleWithFirstMiss(style: Style, reply: Reply): Style {
  if (!parseReply(reply, ALL_MISSES, 1, style).asksForGuess || hintsGameIsOver(reply.text)) return style;
  const wordings = wordingsThatNameWords(reply.text, style.board.blank);
  return { ...style, debugLines: new Set([...style.debugLines, ...wordings]) };
}

/** Adds what the replies of `ALL_MISSES` tell, from the opening to the last before the ending. */
export function styleWithMisses(style: Style, replies: readonly Reply[], misses: number): Style {
  const texts = replies.map(({ text }) => text);
  const facts = (turn: number) => factsAt(ALL_MISSES, turn, style.board.blank);
  // The last of them may be an ending that was not recognised, and any of them some other question.
  const asking = asksForGuess(texts[0]!) ? texts.filter(asksForGuess) : texts.slice(0, -1);
  const numbers = texts.slice(0, 3).map((text, turn) => numbersIn(text, facts(turn)));
  return {
    ...style,
    board: boardStyleWithMisses(style.board, texts),
    prompts: new Set([...style.prompts, ...asking.map((text) => promptOf(text, facts(0)))]),
    // A count of the letters left would start at 26 too.
    counter: misses < 26 ? counterAmong(numbers, misses) : undefined,
  };
}

/** The number that starts at the misses allowed and falls with a miss. Some programs first show it after a guess. */
function counterAmong(numbers: readonly Map<string, number>[], misses: number): string | undefined {
  const valueAt = (turn: number, key: string) => numbers[turn]?.get(key) ?? Number.NaN;
  const startsAt = (turn: number, key: string) =>
    valueAt(turn, key) === misses - turn && valueAt(turn + 1, key) < misses - turn;
  return [...(numbers[1]?.keys() ?? [])].find((key) => startsAt(numbers[0]!.has(key) ? 0 : 1, key));
}

/** Reads the reply to a case's guess, given the pattern before it. The opening is the reply to guess 0. */
export function parseReply(
  reply: GuessReply,
  testCase: Case,
  turn: number,
  style: Style,
  before = BLANK.repeat(testCase.length),
): ParsedReply {
  const { text, state } = reply;
  const facts = { ...factsAt(testCase, turn, style.board.blank), debugLines: style.debugLines };
  const named = findWords(text, facts);
  const revealed = named.filter(({ wording }) => !style.debugLines.has(wording)).map(({ word }) => word);
  const isAtPrompt = style.prompts.has(promptOf(text, facts)) && !asksYesOrNo(text) && !asksForEnter(text);
  const asks = state === "waiting" && isAtPrompt;
  const saysOver = hintsGameIsOver(lastLine(text)) || (!style.alwaysSoundsOver && saysGameIsOver(text));
  const missesLeft = style.counter === undefined ? undefined : numbersIn(text, facts).get(style.counter);
  return {
    ...reply,
    ...parseBoard(text, before, facts, style.board, asks),
    missesLeft: Number.isNaN(missesLeft) ? undefined : missesLeft,
    named: named.map(({ word }) => word),
    revealed,
    result: style.alwaysSoundsOver ? undefined : statedResult(text),
    asksForGuess: asks,
    hasStopped: state !== "waiting" || (!asks && (saysOver || revealed.length > 0)),
    soundsOver: revealed.length > 0 || (!style.alwaysSoundsOver && hintsGameIsOver(text)),
  };
}
