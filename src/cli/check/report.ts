// What `check` prints.
import { counted, countedMisses, printable } from "../../basics/text.ts";
import { SPARE_LETTER } from "../../check/cases.ts";
import type { Fail, Pass } from "../../check/check.ts";
import { kindOf, likelyMistake } from "../../check/mistakes.ts";
import { isFailure } from "../../check/program.ts";
import { wordsInPlay } from "../../check/rules.ts";
import type { Doubt, Played } from "../../check/study.ts";
import type { Family } from "../../game/families.ts";
import { type Colours, table, wrapped } from "../output.ts";
import { filledIn, type Invocation, takes } from "./invocation.ts";

const SHOWN_LINES = { each: 14, width: 160 };
const EXAMPLE_FILE = "example.txt";

const indented = (text: string) => text.replace(/^(?=.)/gm, "  ");
const paragraphs = (...parts: (string | false)[]) => parts.filter(Boolean).join("\n\n");

const linesOfDictionary = ({ game, transcript }: Played) => [...(transcript.padding ?? []), ...game.words];

export function outcomeJson(outcome: Pass | Fail): object {
  const { verdict, games, rules } = outcome;
  const head = {
    verdict,
    course: rules.course.name,
    games,
    misses: rules.misses,
  };
  if (outcome.verdict === "pass") return { ...head, remarks: outcome.remarks };
  const { slip, turn, pattern, deed } = outcome.fault;
  const fault = {
    kind: kindOf(slip),
    words: wordsInPlay(outcome.game),
    dictionary: linesOfDictionary(outcome),
    moves: [...turn.before.moves, { letter: turn.letter, pattern }],
    expected: turn.allowed.map((family) => family.pattern),
    message: `The program ${deed}.`,
    advice: likelyMistake(outcome),
  };
  return { ...head, remarks: [], fault };
}

export function passText({ rules, games, directed, random, remarks }: Pass, invocation: Invocation, colours: Colours) {
  const source = invocation.misses === undefined ? ", as learned from the program" : "";

  const names = new Set(directed.map(({ name }) => name.replace(/, (reversed|in a hit|in a miss)$/, "")));
  const checked = [...names, `${counted(random.length, "random game")}, each to its end`];
  return paragraphs(
    wrapped(`The ${rules.course.name} rule keeps ${rules.course.description}.`),
    checked.map((name) => `  ${colours.green("ok")}  ${name}`).join("\n"),
    remarks.map((remark) => wrapped(`${colours.yellow("Remark:")} ${remark}`)).join("\n"),
    `${colours.green(colours.bold("Passed:"))} no fault in ${games} games, with ${countedMisses(rules.misses)}${source}.`,
  );
}

export function failText(fail: Fail, invocation: Invocation, colours: Colours): string {
  const { game, rules, fault } = fail;
  const { before, letter, families, allowed } = fault.turn;
  const isChoice = ["impossible", "family", "tie"].includes(fault.slip);
  const marks = (family: Family) =>
    [allowed.includes(family) && "allowed", isChoice && family.pattern === fault.pattern && "the program's"]
      .filter(Boolean)
      .join();
  const familyTable = table<Family>(
    [
      { heading: "family", cell: (family) => family.pattern },
      { heading: "size", align: "right", cell: (family) => String(family.size) },
      { heading: "words", cell: (family) => family.pool.words().join(" ") },
      { heading: "", cell: marks, paint: (text, each) => colours[allowed.includes(each) ? "green" : "red"](text) },
    ],
    families,
    colours,
  );
  const guesses = [...before.moves.map((move) => `${move.letter} ${move.pattern}`), letter];
  const patterns = allowed.map(({ pattern }) => pattern).join(" or ");
  return paragraphs(
    wrapped(`${colours.red(colours.bold(`Fault (${kindOf(fault.slip)}):`))} the program ${fault.deed}.`),
    indented(`dictionary  ${game.words.join(" ")}\nguesses     ${guesses.join(`\n${" ".repeat(12)}`)}`),
    indented(familyTable),
    wrapped(
      (isChoice ? `The ${rules.course.name} rule keeps ${rules.course.description}: here, ${patterns}.\n` : "") +
        likelyMistake(fail),
    ),
    `${isFailure(fail.transcript.replies.at(-1)!.state) ? "Its last words" : "It answered"}:`,
    dialogueText(fail, invocation, colours, before.moves.length + 1),
    byHand(fail, invocation),
  );
}

function byHand(fail: Fail, invocation: Invocation): string {
  const { game, transcript, fault } = fail;
  const isNamed = takes(invocation, "words");
  const file = isNamed ? EXAMPLE_FILE : (transcript.opened ?? invocation.dictionaries[0]!);
  const { command, setup } = filledIn(invocation, game, file);
  const typed = [...setup, ...game.guesses, ...(fault.slip === "late" ? [SPARE_LETTER] : [])];
  const shellWord = (part: string) => (/^[\w./:=@%+,-]+$/.test(part) ? part : `'${part.replaceAll("'", "'\\''")}'`);
  const steps = [
    `1. ${isNamed ? "Write" : `Set your ${file} aside, and write`} these to ${file}, one a line: ${linesOfDictionary(fail).join(" ")}`,
    `2. Run: ${command.map(shellWord).join(" ")}`,
    `3. Type these, one a line: ${typed.map((line) => line || "(nothing)").join(" ")}`,
  ];
  const chance = fail.isFitful ? " (it may take a few tries, since the program uses chance)" : "";
  return `To see it by hand${chance}:\n${indented(steps.map(printable).join("\n"))}`;
}

/** What was typed and what was printed, from the given guess on, or from the start. */
function dialogueText({ game, transcript }: Played, invocation: Invocation, colours: Colours, from?: number): string {
  const { questions, replies } = transcript;
  const { setup } = filledIn(invocation, game, invocation.dictionaries[0]!);
  const typed = (line: string) => `  ${colours.cyan(`typed: ${printable(line)}`)}`;
  const guesses = [...game.guesses, SPARE_LETTER];
  const start = questions.flatMap(({ text }, index) => [...printedLines(text), typed(setup[index]!)]);
  const turns = replies.map(({ text }, turn) => [
    ...(turn > 0 ? [typed(guesses[turn - 1]!)] : []),
    ...printedLines(text),
  ]);
  const lines = [...(from === undefined ? start : []), ...turns.slice(from).flat()];
  return lines.join("\n") || "  (it printed nothing)";
}

function printedLines(text: string): string[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const half = SHOWN_LINES.each / 2;
  const shown = lines.length > SHOWN_LINES.each + 1 ? [...lines.slice(0, half), "…", ...lines.slice(-half)] : lines;
  return shown.map((line) => `  | ${printable(line.replaceAll("\t", "    ").slice(0, SHOWN_LINES.width).trimEnd())}`);
}

export interface Surroundings {
  readonly otherDictionaries: readonly string[];
  readonly holdsOutput: boolean;
}

export function doubtText(doubt: Doubt, invocation: Invocation, around: Surroundings, colours: Colours): string {
  const others = around.otherDictionaries.slice(0, 4).join(", ");
  const advice = {
    setup:
      `--setup lists the answers before the first guess, and was '${invocation.setup.join()}'. ` +
      "It and the command may hold {words}, {length} and {misses}.",
    dictionary:
      `--dictionary names the file that the program opens, and was ${invocation.dictionaries[0]}.` +
      (others && ` This folder also has ${others}.`),
    words:
      "If it has read that file, it may want more words, or another form than one word a line; that cannot be checked.",
    misses: "--misses gives the number of misses that the program should allow.",
  };
  const remedies = doubt.remedies.map((remedy) => advice[remedy]);
  if (around.holdsOutput) remedies.push("It holds back its output. Flush after each prompt, as with fflush(stdout).");
  if (remedies.length === 0)
    remedies.push("Earlier games were understood. Turn off any debug output, in the code or by --setup.");
  return paragraphs(
    `cannot judge the program: ${doubt.why}.`,
    `With the dictionary ${doubt.game.words.join(" ")}:`,
    dialogueText(doubt, invocation, colours),
    remedies.map((line) => wrapped(printable(line))).join("\n"),
  );
}
