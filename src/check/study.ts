// The first two games. Until a program has shown that it plays on our dictionary, and that we can read it, nothing that
// it does is held against it.
import { counted, countedMisses } from "../basics/text.ts";
import { BLANK } from "../words/pattern.ts";
import { ALL_HITS, ALL_MISSES } from "./cases.ts";
import { FAILURES } from "./judge.ts";
import { type Case, isFailure, type Patience, type Program, type Reply, type Transcript } from "./program.ts";
import { lastLine, namings, promptOf, sightings } from "./screen.ts";
import { contextOf, read, type Style, styleOfHits, withFirstMiss, withMisses } from "./style.ts";

export interface Played {
  readonly game: Case;
  readonly transcript: Transcript;
}

/** Why a program can be neither passed nor failed. */
export interface Doubt extends Played {
  readonly verdict: "unclear";
  readonly why: string;
  /** What is likely to put it right. One that did not start may have wanted more `words`. */
  readonly remedies: readonly ("setup" | "dictionary" | "misses" | "words")[];
}

export interface Study {
  readonly style: Style;
  readonly misses: number;
  readonly played: readonly Played[];
}

/** A letter typed at "How many guesses?" would crash right code. */
const ASKS_FOR_LETTER = /^(?!.*(many|number|limit|max)).*\b(guess|letter)\b/i;
const EMPTY = BLANK.repeat(ALL_HITS.length);

/** The number of the guess that ended a game on the words of the first two, if one did. */
export function lastGuess(game: Case, replies: readonly Reply[], style: Style): number | undefined {
  const turn = replies.findIndex((reply, turn) => {
    const said = read(reply, game, turn, EMPTY, style);
    return turn > 0 && (said.hasLeft || said.soundsOver || said.revealed.length > 0);
  });
  return turn < 0 ? undefined : turn;
}

/** `misses` is what the program should allow, if that is known. */
export async function study(program: Program, misses: number | undefined, patience: Patience): Promise<Study | Doubt> {
  const hits = { game: ALL_HITS, transcript: await program.play(ALL_HITS, () => false, patience) };
  const first = styleOfHits(hits.transcript.replies);
  const unready = startingDoubt(hits, first);
  if (unready) return unready;

  const endOf = (replies: readonly Reply[]) => lastGuess(ALL_MISSES, replies, withFirstMiss(first, replies[1]));
  const transcript = await program.play(ALL_MISSES, (replies) => endOf(replies) !== undefined, patience);
  const loss = { game: ALL_MISSES, transcript };
  const unread = readingDoubt(hits, loss, first);
  if (unread) return unread;

  const { replies } = transcript;
  const end = endOf(replies);
  const allowed = misses ?? end;
  if (allowed === undefined)
    return doubtAt(1, loss, `no end was seen to a game of ${replies.length - 1} misses`, "misses");
  const style = withMisses(withFirstMiss(first, replies[1]), replies.slice(0, end), allowed);
  return missesDoubt(loss, end, allowed) ?? { style, misses: allowed, played: [hits, loss] };
}

export function doubt(played: Played, why: string, ...remedies: Doubt["remedies"]): Doubt {
  return { verdict: "unclear", game: played.game, transcript: played.transcript, why, remedies };
}

/** The doubt, with the transcript as far as the given guess. The rest would only repeat the trouble. */
function doubtAt(guess: number, played: Played, why: string, ...remedies: Doubt["remedies"]): Doubt {
  const transcript = { ...played.transcript, replies: played.transcript.replies.slice(0, guess + 1) };
  return doubt({ ...played, transcript }, why, ...remedies);
}

function startingDoubt(hits: Played, style: Style): Doubt | undefined {
  const { questions, replies } = hits.transcript;
  const { state } = replies[0]!;
  if (state !== "waiting")
    return notStarted(hits, `it ${isFailure(state) ? FAILURES[state] : "ended"} before a first guess`);

  const context = contextOf(ALL_HITS, 0, style.blank);
  const ready = questions.findIndex(
    ({ text }) => style.prompts.has(promptOf(text, context)) && sightings(text, context).length > 0,
  );
  if (ready < 0) return undefined;
  const transcript = { questions: questions.slice(0, ready), replies: [questions[ready]!] };
  const why = `it needs only ${ready} of the setup's ${counted(questions.length, "answer")}`;
  return doubt({ ...hits, transcript }, why, "setup");
}

function notStarted(hits: Played, why: string): Doubt {
  return doubtAt(1, hits, why, "setup", "dictionary", "words");
}

function readingDoubt(hits: Played, loss: Played, style: Style): Doubt | undefined {
  const { replies, opened } = hits.transcript;
  const shown = (turn: number, before: string) =>
    replies[turn]?.state === "waiting" ? read(replies[turn], ALL_HITS, turn, before, style).pattern : undefined;
  const namesOurWord = loss.transcript.replies.some(
    ({ text }) => namings(text, contextOf(ALL_HITS, 0, style.blank)).length > 0,
  );
  const afterHit = shown(1, EMPTY);
  if (afterHit === "__k__" && (shown(2, afterHit) === "_ok__" || opened)) return undefined;
  if (afterHit?.includes("k") && namesOurWord) return undefined;

  const state = replies[1]?.state ?? "waiting";
  const wasAsking =
    style.showsOpening && (namesOurWord || (opened && ASKS_FOR_LETTER.test(lastLine(replies[0]!.text))));
  if (wasAsking && (isFailure(state) || (state === "exited" && namesOurWord))) return undefined;

  if (style.frames.size === 0) return notStarted(hits, "no pattern was found in what it printed");
  const why = "every word of the dictionary has a k as its third letter, and it did not show one";
  if (namesOurWord || opened) return doubtAt(1, hits, why, "setup");
  return doubtAt(1, hits, `it seems to ignore the dictionary: ${why}`, "dictionary", "setup");
}

/** A program that announces other misses than we meant, and keeps to them, was set up wrongly. */
function missesDoubt(loss: Played, end: number | undefined, misses: number): Doubt | undefined {
  const { replies } = loss.transcript;
  if (end === misses || (end !== undefined && isFailure(replies[end]!.state))) return undefined;
  const announced = (replies[0]!.text.match(/\d+/g) ?? []).map(Number);
  const own = announced.find((count) => (end === undefined ? count >= replies.length : count === end));
  if (own === undefined || announced.includes(misses)) return undefined;
  return doubtAt(
    0,
    loss,
    `it says that it allows ${countedMisses(own)}, where ${misses} were meant`,
    "misses",
    "setup",
  );
}
