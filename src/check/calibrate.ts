// Learns how to talk to a program, from two games whose answers are certain. Until it has shown that it plays on our
// dictionary, and that we can read it, nothing that it does is held against it.
import { countedMisses } from "../basics/text.ts";
import { MAX_MISSES } from "../game/game.ts";
import { showsEmptyBoard } from "./board.ts";
import { ALL_HITS, ALL_MISSES } from "./cases.ts";
import { type Approach, Conversation, isTold } from "./conversation.ts";
import { asksForGuess } from "./phrases.ts";
import { DEFAULT_MISSES, type Preset } from "./presets.ts";
import { type Case, FAILURES, isFailure, type Program, type Reply } from "./program.ts";
import { asksForMisses } from "./questions.ts";
import { likelySetups } from "./setups.ts";
import { parseReply, type Style, styleFromHits, styleWithFirstMiss, styleWithMisses } from "./style.ts";
import { typedUnseen, unseenSetup } from "./unseen.ts";

export interface CalibrationOptions {
  readonly preset: Preset;
  /** Found by reading the program's questions, if it is not given. */
  readonly setup?: readonly string[] | undefined;
  /** What the program should allow. Learned from it, if it is not given. */
  readonly misses?: number | undefined;
}

export interface Calibration {
  readonly approach: Approach;
  readonly style: Style;
  /** What it should allow. `MAX_MISSES` if it has no limit. */
  readonly misses: number;
  /** The conversation of `ALL_HITS`. */
  readonly first: Conversation;
  /** It fails on the first guesses, so there is no use in playing other games. */
  readonly isBroken: boolean;
  /** A game in which it crashed, though it got through the same game when that was played again. */
  readonly flakyCrash?: Conversation | undefined;
}

/** Why a program can be neither passed nor failed. */
export interface Doubt {
  readonly why: string;
  /** What is likely to put it right. */
  readonly remedies: readonly ("setup" | "dictionary" | "misses" | "words" | "flush")[];
  readonly conversation: Conversation;
  readonly setup: readonly string[];
}

/** A program that crashes on every second draw gets through a game of a few draws within so many tries. */
const TRIES_AFTER_CRASH = 6;

export const isDoubt = (result: Calibration | Doubt): result is Doubt => "why" in result;

export async function calibrate(program: Program, options: CalibrationOptions): Promise<Calibration | Doubt> {
  const plain: Approach = { program, setup: [], misses: options.misses ?? DEFAULT_MISSES, patience: "usual" };
  const { preset } = options;
  const setupsOf = (approach: Approach) => likelySetups(approach, preset.difficulty);
  const setups = setupsOf(plain);
  const likeliest = async (approach: Approach, from = setupsOf(approach)): Promise<Approach> => ({
    ...approach,
    setup: options.setup ?? (await from.next()).value ?? [],
  });

  const first = await likeliest(plain, setups);
  const result = await tryApproach(first, options);
  if (!isDoubt(result) && !result.isBroken) return result;
  const { exchanges, replies, isTimed } = isDoubt(result) ? result.conversation : result.first;
  const isSilent = replies[0]!.text === "" && exchanges[0]!.printed === "";

  // Each of these gets past one habit: unflushed output, a misread question, a need for more lengths, or slowness.
  async function* otherApproaches(): AsyncGenerator<Approach> {
    if (isSilent) {
      const unseen = options.setup ? [options.setup] : [await unseenSetup(plain, preset.difficulty), preset.setup];
      for (const setup of unseen) yield { ...plain, program: typedUnseen(program, setup), setup };
    }
    if (isSilent && isTimed) return;
    if (replies.some((reply) => reply.followsQuestion)) yield { ...first, flipsAnswers: true };
    if (replies.at(-1)!.state !== "hang") yield await likeliest({ ...plain, isPadded: true });
    if (isTimed) yield await likeliest({ ...plain, patience: "great" });
    if (options.setup || !isDoubt(result)) return;
    for await (const other of setups) yield { ...plain, setup: other };
  }

  let best = result;
  for await (const approach of otherApproaches()) {
    const other = await tryApproach(approach, options);
    if (!isDoubt(other) && !other.isBroken) return other;
    if (approach.patience === "great") best = other;
  }
  return isDoubt(best) && isSilent ? { ...best, remedies: [...best.remedies, "flush"] } : best;
}

/** Plays the two certain games in one way, and stops at the first thing that is not understood. */
async function tryApproach(given: Approach, options: CalibrationOptions): Promise<Calibration | Doubt> {
  const drawsLength = !isTold(given, "length");
  const hasOtherLength = ({ text }: Reply) => showsEmptyBoard(text, "wrong") && !showsEmptyBoard(text);
  const approach = { ...given, needsRestart: drawsLength && given.isPadded ? hasOtherLength : undefined };
  const doubt = (conversation: Conversation, why: string, ...remedies: Doubt["remedies"]): Doubt => ({
    why,
    remedies,
    conversation,
    setup: approach.setup,
  });

  // 1. A game of hits shows whether the setup leads to a guess, and how the board is printed.
  const hits = await playPastCrashes(approach, ALL_HITS, typeHits);
  const first = hits.conversation;
  const [opening, firstReply] = first.replies;
  if (!opening || !firstReply)
    return doubt(first, `it ${stoppedHow(opening!)} before a first guess`, "setup", "dictionary", "words");

  const hitsStyle = styleFromHits(first.replies);
  const needed = first.questions.findIndex((text) => isOpening(text, hitsStyle));
  if (needed >= 0) return tryApproach({ ...given, setup: given.setup.slice(0, needed) }, options);

  // 2. If it broke off, that is its own fault only where it was plainly playing.
  const expected = expectedMisses(approach, first, options);
  const last = first.replies.at(-1)!;
  if (last.followsQuestion && last.state !== "waiting")
    return doubt(first, `it ${stoppedHow(last)} after a question between guesses`, "setup");
  const wasAsking = first.replies.slice(0, -1).every(({ text }) => asksForGuess(text));
  const showsHits = parseReply(firstReply, ALL_HITS, 1, hitsStyle).pattern === "__k__";
  if (isFailure(last.state) && (showsHits || (wasAsking && first.opened)))
    return { approach, style: hitsStyle, misses: expected ?? MAX_MISSES, first, isBroken: true };
  if (firstReply.state !== "waiting" && !hitsStyle.board.isShownAtStart)
    return doubt(first, `it ${stoppedHow(firstReply)} on what was meant as a first guess`, "setup", "dictionary");
  if (hitsStyle.board.contexts.size === 0)
    return doubt(first, "no pattern was found in what it printed", "setup", "dictionary", "words");

  // 3. A game of misses shows how it ends, and confirms that it plays on our words.
  const loss = await playPastCrashes(approach, ALL_MISSES, (each) => typeMisses(each, hitsStyle));
  const { style, end, namesOurWord } = loss.result;
  if (!playsOnOurWords(first, hitsStyle, namesOurWord)) {
    const why = "every word of the dictionary has a k as its third letter, and it did not show one";
    if (namesOurWord || first.opened) return doubt(first, why, "setup");
    return doubt(first, `it seems to ignore the dictionary: ${why}`, "dictionary", "setup");
  }

  // 4. An ending after other misses than were meant may come from a wrong setup, and not from a fault.
  const { replies, questions } = loss.conversation;
  const hasFailed = isFailure(replies.at(-1)!.state);
  if (expected !== undefined && end !== expected && !hasFailed) {
    const own = announcedMisses(replies, end, expected);
    if (own !== undefined && !questions.some((text) => numbersOf(text).includes(expected))) {
      const why = `it says that it allows ${countedMisses(own)}, where ${expected} were meant`;
      return doubt(loss.conversation, why, "misses", "setup");
    }
    const question = questions[approach.setup.indexOf("{misses}")];
    if (!options.setup && question && !asksForMisses(question))
      return doubt(loss.conversation, "its question for the number of misses was not found", "setup");
  }

  const misses = expected ?? end ?? MAX_MISSES;
  const learned = styleWithMisses(style, replies.slice(0, end), misses);
  // With one length in its dictionary, a program that draws a length may have been lucky twice.
  const needsRestart = (reply: Reply) =>
    reply.state !== "waiting" || (learned.board.isShownAtStart && !parseReply(reply, ALL_HITS, 0, learned).isPrinted);
  const crashes = [hits.crash, loss.crash].filter((each) => each && (!drawsLength || each.replies.length > 1));
  return {
    approach: { ...approach, needsRestart: drawsLength ? needsRestart : undefined },
    style: learned,
    misses,
    first,
    isBroken: false,
    flakyCrash: crashes[0],
  };
}

/** Plays a game again while it crashes. `crash` is the first try that crashed, if a later one did not. */
async function playPastCrashes<Result>(approach: Approach, game: Case, talk: (each: Conversation) => Promise<Result>) {
  let crash: Conversation | undefined;
  for (let tries = 1; ; tries++) {
    const played = await Conversation.play(approach, game, talk);
    if (played.conversation.replies.at(-1)!.state !== "crash") return { ...played, crash };
    if (tries === TRIES_AFTER_CRASH) return { ...played, crash: undefined };
    crash ??= played.conversation;
  }
}

async function typeHits(conversation: Conversation): Promise<void> {
  for (const letter of ALL_HITS.guesses)
    if (conversation.replies.at(-1)!.state === "waiting") await conversation.guess(letter);
}

/** Types misses until the game ends. `end` is the number of the guess that ended it, if one did. */
async function typeMisses(conversation: Conversation, hitsStyle: Style) {
  let style = hitsStyle;
  for (const [index, letter] of ALL_MISSES.guesses.entries()) {
    if (conversation.replies.at(-1)!.state !== "waiting") break;
    const reply = await conversation.guess(letter);
    if (index === 0) style = styleWithFirstMiss(style, reply);
    const { hasStopped, soundsOver, named } = parseReply(reply, ALL_MISSES, index + 1, style);
    if (hasStopped || soundsOver) return { style, end: index + 1, namesOurWord: named.length > 0 };
  }
  return { style, end: undefined, namesOurWord: false };
}

const stoppedHow = ({ state }: Reply) => (isFailure(state) ? FAILURES[state] : "ended");
const numbersOf = (text: string) => (text.match(/\d+/g) ?? []).map(Number);

/** What was taken for a question of the setup already asks for a guess. */
function isOpening(text: string, style: Style): boolean {
  const reply = parseReply({ text, state: "waiting" }, ALL_HITS, 0, style);
  return reply.asksForGuess && (reply.isPrinted || asksForGuess(text));
}

function playsOnOurWords({ replies, opened }: Conversation, style: Style, namesOurWord: boolean): boolean {
  const first = parseReply(replies[1]!, ALL_HITS, 1, style);
  const second = replies[2] && parseReply(replies[2], ALL_HITS, 2, style, "__k__");
  if (first.pattern === "__k__" && (second?.pattern === "_ok__" || opened)) return true;
  // One that names a word of ours at a loss has read them, however wrong its answer to a hit is.
  return namesOurWord && (first.state === "exited" || Boolean(first.pattern?.includes("k")));
}

/** The misses that it was told, or that the course gives for hard mode. Undefined if they have to be learned. */
function expectedMisses(approach: Approach, { questions }: Conversation, options: CalibrationOptions) {
  if (options.misses !== undefined || isTold(approach, "misses")) return approach.misses;
  const { misses } = options.preset;
  const question = questions[approach.setup.indexOf("h")];
  if (misses === undefined || question === undefined) return undefined;
  const offered = numbersOf(question);
  return offered.length === 0 || offered.includes(misses) ? misses : undefined;
}

/** A program that announces other misses than were meant, and keeps to them, was set up wrongly. */
function announcedMisses(replies: readonly Reply[], end: number | undefined, meant: number): number | undefined {
  const numbers = numbersOf(replies[0]!.text);
  if (numbers.includes(meant)) return undefined;
  return numbers.find((count) => (end === undefined ? count >= replies.length : count === end));
}
