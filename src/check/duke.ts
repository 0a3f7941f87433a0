// What Duke's handout demands of the dialogue, beyond the game itself. A part that is not found gives no finding, and its
// check is skipped.
import { counted } from "../basics/text.ts";
import { missesMade } from "../game/game.ts";
import { ALPHABET, faultAt } from "./answers.ts";
import { ALL_MISSES, sureMisses } from "./cases.ts";
import { Conversation, isTold } from "./conversation.ts";
import type { CheckId, Finding, Trial } from "./findings.ts";
import type { JudgedTurn, Ruling } from "./judge.ts";
import { asksYesOrNo, lastLine, offersAnotherGame } from "./phrases.ts";
import type { Case, Reply } from "./program.ts";
import { menuKey, waysToSay } from "./questions.ts";
import type { Fault } from "./result.ts";
import { conversationFault, judgeGame, playGame, type Subject } from "./trials.ts";

const EASY_MISSES = 12;

/** The finding of a check on what a reply says. `untruth` completes "The program", if something is untrue. */
function dialogueFinding(check: CheckId, { turn, after }: JudgedTurn, untruth: string | false | undefined): Finding {
  return { check, fault: untruth ? faultAt(turn, after!.pattern, "dialogue", `The program ${untruth}.`) : undefined };
}

/** The lines that every game prints: the letters not yet guessed, and the count of guesses at the end. */
export function judgeDukeLines({ turns }: Ruling): Finding[] {
  return turns.flatMap((judged) => {
    const { reply, after } = judged;
    if (!after) return [];
    if (after.status !== "playing") {
      const [line, guesses, misses] = /made (\d+) guess\S* with (\d+) miss\w*/i.exec(reply.text) ?? [];
      const isTrue = Number(guesses) === after.moves.length && Number(misses) === missesMade(after);
      const truth = `${counted(after.moves.length, "guess", "guesses")} with ${counted(missesMade(after), "miss", "misses")}`;
      return line ? [dialogueFinding("summary", judged, !isTrue && `said "${line}", after ${truth}`)] : [];
    }
    const lines = [
      ...reply.text.matchAll(/(?:(?:not|n't) (?:yet |been )*guessed(?: yet)?|unguessed letters) *[:=](.*)/gi),
    ];
    const shown: string[] = lines.at(-1)?.[1]?.toLowerCase().match(/[a-z]/g) ?? [];
    // Letters that are out of order and repeated are other words on the same line.
    const isList = new Set(shown).size === shown.length || shown.join() === shown.toSorted().join();
    if (shown.length === 0 || !isList) return [];
    const extra = shown.find((letter) => after.guessed.includes(letter));
    const missing = ALPHABET.find((letter) => !shown.includes(letter) && !after.guessed.includes(letter));
    const untruth = extra
      ? `listed ${extra} as not yet guessed`
      : missing && `left ${missing} out of the letters not yet guessed`;
    return [dialogueFinding("letters", judged, untruth)];
  });
}

export function dukeTrials(subject: Subject): Trial[] {
  return [...debugTrials(subject), ...easyTrials(subject), severalGames(subject)];
}

/** The setup with another choice at the question that offers it. Undefined if none does. */
function setupWith({ approach, first }: Subject, choice: "debug" | "easy") {
  const index = first.questions.findLastIndex((text) =>
    text
      .toLowerCase()
      .replace(/[()[\]]/g, "")
      .includes(choice),
  );
  const question = first.questions[index];
  if (question === undefined || approach.setup[index]!.startsWith("{")) return undefined;
  const answer = menuKey(question, choice) ?? (asksYesOrNo(question) ? waysToSay("yes", question)[0]! : choice[0]!);
  return { question, setup: approach.setup.with(index, answer) };
}

/** The words are in no order, so that a table in the order of the file, or of size, is not sorted. */
const DEBUG_CASES: readonly Case[] = [
  {
    name: "debug mode",
    words: "cable album moist table pedal noble sable salsa fable".split(" "),
    guesses: [..."atz"],
  },
  { name: "debug mode", words: "sheep moist lemon eagle hoist rifle joist foist".split(" "), guesses: [..."emh"] },
].map((each) => ({ ...each, length: 5 }));

function debugTrials(subject: Subject): Trial[] {
  const { setup } = setupWith(subject, "debug") ?? {};
  if (!setup) return [];
  const debugging = { ...subject, approach: { ...subject.approach, setup } };
  const run: Trial["run"] = async (testCase, patience) => {
    const { conversation, result } = await playGame(debugging, testCase, patience);
    const crashes = result.findings.filter(({ check, fault }) => check === "runs" && fault);
    return { conversation, findings: [...crashes, ...result.turns.flatMap((each) => judgeTable(each, subject))] };
  };
  return DEBUG_CASES.map((testCase) => ({ testCase, run }));
}

function judgeTable(judged: JudgedTurn, { style }: Subject): Finding[] {
  const { turn, reply, after } = judged;
  if (!after) return [];
  const rows = reply.text.split("\n").flatMap((line) => {
    const [, printed = "", size] = /^[\s('"]*([^\s'":=](?: ?[^\s'":=,])*)['"]? *[:=, ] *(\d+)\W*$/.exec(line) ?? [];
    const pattern = printed.replaceAll(" ", "").toLowerCase().replaceAll(style.board.blank, "_");
    const isPattern =
      pattern.length === after.pattern.length &&
      [...pattern].every((each) => each === "_" || after.guessed.includes(each));
    return isPattern ? [{ printed, pattern, size: Number(size) }] : [];
  });
  // One row may be no table at all. If the table is printed twice, the first is the one that belongs to the guess.
  if (rows.length < Math.min(2, turn.families.length)) return [];
  const again = rows.findIndex((row, index) => rows.slice(0, index).some(({ pattern }) => pattern === row.pattern));
  const table = again < 0 ? rows : rows.slice(0, again);

  const isSorted = (key: "printed" | "pattern") =>
    table.every((row, index) => index === 0 || table[index - 1]![key] < row[key]);
  const order = `printed the templates in the order ${table.map(({ printed }) => printed).join(", ")}, which is not alphabetical`;
  return [
    dialogueFinding("tableCounts", judged, untruthInTable(table, judged)),
    ...(table.length > 1
      ? [dialogueFinding("tableOrder", judged, !isSorted("printed") && !isSorted("pattern") && order)]
      : []),
  ];
}

function untruthInTable(table: readonly { pattern: string; size: number }[], { turn, reply, after }: JudgedTurn) {
  for (const { pattern, size } of table) {
    const real = turn.families.find((family) => family.pattern === pattern)?.size ?? 0;
    if (size !== real)
      return `gave ${counted(size, "word")} for ${pattern} in its debug table, where the family has ${real}`;
  }
  const missing = turn.families.find((family) => !table.some(({ pattern }) => pattern === family.pattern));
  if (missing) return `left ${missing.pattern} out of its debug table`;
  const keys = /keys *[=:] *(\d+)/i.exec(reply.text)?.[1];
  if (keys && Number(keys) !== table.length)
    return `counted ${keys} keys under a debug table of ${counted(table.length, "row")}`;

  // These two lines may be printed before the guess is applied, or after.
  const possible = /possible words *[=:] *(\d+)/i.exec(reply.text)?.[1];
  if (possible && ![after!, turn.before].some(({ pool }) => pool.size === Number(possible)))
    return `counted ${possible} possible words, where ${after!.pool.size} are left`;
  const word = /\(word is:? (\w+)\)/i.exec(reply.text)?.[1]?.toLowerCase();
  if (word && !turn.before.pool.words().includes(word)) return `gave ${word} as its word, which is no longer possible`;
  return undefined;
}

function easyTrials(subject: Subject): Trial[] {
  const { setup, question = "" } = setupWith(subject, "easy") ?? {};
  const offersOtherMisses = /\d/.test(question) && !question.includes(String(EASY_MISSES));
  if (!setup || offersOtherMisses) return [];
  const easy = {
    ...subject,
    approach: { ...subject.approach, setup },
    rules: { ...subject.rules, misses: EASY_MISSES },
  };
  const run: Trial["run"] = async (testCase, patience) => {
    const { conversation, result } = await playGame(easy, testCase, patience);
    const counts = result.findings.filter(({ check }) => check === "misses" || check === "ending");
    return {
      conversation,
      findings: counts.map(({ fault }) => ({ check: "easy", fault: prefixed("In easy mode", fault) })),
    };
  };
  return [{ testCase: ALL_MISSES, run }];
}

function prefixed(when: string, fault: Fault | undefined): Fault | undefined {
  return fault && { ...fault, message: `${when}, ${fault.message[0]!.toLowerCase()}${fault.message.slice(1)}` };
}

/**
 * Two losses and a win in one run, with no tie in any. The second game needs the words that the first ruled out, and the
 * third has another length.
 */
function severalGames(subject: Subject): Trial {
  const words = "cable fable table moist hoist joist foist banana".split(" ");
  const misses = sureMisses(words.join(""));
  const game = (guesses: string, length: number) => ({ name: "several games", words, length, guesses: [...guesses] });
  const games = [game(`a${misses}`, 5), game(`mhja${misses}`, 5), game("ban", 6)];
  const takesLength = isTold(subject.approach, "length");

  async function talk(conversation: Conversation): Promise<Finding[]> {
    const findings: Finding[] = [];
    const tally = { won: 0, lost: 0 };
    let opening: Reply | undefined = conversation.replies[0]!;
    for (const [index, testCase] of games.entries()) {
      const ruling = await judgeGame(conversation, testCase, subject, opening);
      const fault = ruling.findings.find((finding) => finding.fault)?.fault ?? refusedAsRepeat(ruling);
      if (index > 0 && (fault || !ruling.unclear))
        findings.push({ check: "secondGame", fault: prefixed(`In game ${index + 1}`, fault) });
      const status = ruling.turns.at(-1)?.after?.status;
      const { text, state } = conversation.replies.at(-1)!;
      if (!status || status === "playing" || state !== "waiting" || !offersAnotherGame(text)) return findings;
      tally[status]++;

      const next = takesLength || index === 0 ? games[index + 1] : undefined;
      const reply = await conversation.say(waysToSay(next ? "yes" : "no", lastLine(text))[0]);
      if (reply.state === "crash") {
        const crash = conversationFault(conversation, "crash", "The program crashed after its offer of another game.");
        return [...findings, { check: next ? "secondGame" : "tally", fault: crash }];
      }
      if (!next) return [...findings, ...judgeTally(conversation, reply.text, tally)];
      opening = await answerAgain(conversation, reply, next, subject);
    }
    return findings;
  }

  return {
    testCase: takesLength ? games[0]! : { ...games[0]!, words: words.slice(0, -1) },
    isFixed: true,
    async run(testCase, patience) {
      const { conversation, result } = await Conversation.play({ ...subject.approach, patience }, testCase, talk);
      return { conversation, findings: result };
    },
  };
}

/** A program that keeps the last game's letters gives no answer to one of them, which the judge finds only unclear. */
function refusedAsRepeat({ turns, unclear }: Ruling): Fault | undefined {
  const last = turns.at(-1);
  if (!unclear || !last || !/already/i.test(last.reply.text)) return undefined;
  const { turn } = last;
  return faultAt(
    turn,
    turn.before.pattern,
    "dialogue",
    `The program took ${turn.letter} for a letter already guessed.`,
  );
}

/** Answers those of the opening questions that a later game asks again. */
async function answerAgain(
  conversation: Conversation,
  first: Reply,
  { length }: Case,
  subject: Subject,
): Promise<Reply> {
  let reply = first;
  for (const [index, question] of subject.first.questions.entries()) {
    if (reply.state !== "waiting" || lastLine(reply.text) !== lastLine(question)) continue;
    reply = await conversation.say(subject.approach.setup[index]!.replace("{length}", String(length)));
  }
  return reply;
}

function judgeTally(conversation: Conversation, text: string, { won, lost }: { won: number; lost: number }): Finding[] {
  // "won 1 and lost 2" and "1 won, 2 lost" put the number on different sides, and either reading may be the true one.
  const readings = (words: string) =>
    [`\\b(?:${words})[ :=]+(\\d+)`, `(\\d+) +(?:games? |game\\(s\\) )?(?:${words})\\b`].flatMap(
      (form) => new RegExp(form, "i").exec(text)?.[1] ?? [],
    );
  const [wins, losses] = [readings("won|wins?"), readings("lost|loss(?:es)?")];
  if (wins.length + losses.length === 0) return [];
  const fits = (numbers: string[], count: number) => numbers.length === 0 || numbers.includes(String(count));
  if (fits(wins, won) && fits(losses, lost)) return [{ check: "tally" }];
  const message = `The program gave a wrong tally, after ${counted(won, "game")} won and ${lost} lost.`;
  return [{ check: "tally", fault: conversationFault(conversation, "dialogue", message) }];
}
