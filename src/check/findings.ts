// The named checks of a whole program, and what one game can show about them.
import { MAX_MISSES } from "../game/game.ts";
import type { CheckRules } from "./answers.ts";
import { decidedTies } from "./cases.ts";
import type { Conversation } from "./conversation.ts";
import type { Case, Patience } from "./program.ts";
import type { AnsweredGuess, Fault } from "./result.ts";

interface CheckDefinition {
  readonly name: string;
  /** Where this is false, the check is left out. */
  readonly appliesTo?: (rules: CheckRules) => boolean;
  /** Why it is skipped if no game shows anything about it. */
  readonly ifUnseen?: string;
  /** If one of these fails too, a fault of this check is likely to be the same fault, and is not counted again. */
  readonly dependsOn?: readonly string[];
}

export const isDuke = ({ course }: CheckRules): boolean => course.name === "duke";
const hasTieRule = (rules: CheckRules) => decidedTies(rules).length > 0;
const canBeLost = ({ misses }: CheckRules) => misses < MAX_MISSES;

const CHOICE = ["patterns", "size"];
const GAME = ["runs", ...CHOICE, "misses", "ending", "word", "winner"];
const NO_TABLE = "No table of families was found in debug mode.";

export const CHECKS = {
  runs: { name: "runs without a crash or a hang" },
  patterns: { name: "shows only patterns that a word fits" },
  size: { name: "keeps a family of the right size", dependsOn: ["patterns"] },
  ties: { name: "breaks ties by the course's rule", appliesTo: hasTieRule, dependsOn: CHOICE },
  misses: { name: "counts the misses", appliesTo: canBeLost },
  ending: { name: "ends the game at the right time", dependsOn: [...CHOICE, "misses"] },
  word: { name: "names a word that fits its answers", ifUnseen: "It was not seen to name a word.", dependsOn: CHOICE },
  winner: {
    name: "says who won",
    appliesTo: canBeLost,
    ifUnseen: 'No words such as "you win" or "you lose" were found.',
    dependsOn: ["misses"],
  },
  letters: {
    name: "lists the letters not yet guessed",
    appliesTo: isDuke,
    ifUnseen: "No line of letters not yet guessed was found.",
  },
  summary: {
    name: "counts the guesses and misses made",
    appliesTo: isDuke,
    ifUnseen: 'No line such as "you made 10 guesses with 8 misses" was found.',
    dependsOn: ["misses", "ending"],
  },
  tableCounts: { name: "prints a true debug table", appliesTo: isDuke, ifUnseen: NO_TABLE, dependsOn: CHOICE },
  tableOrder: { name: "sorts the debug table", appliesTo: isDuke, ifUnseen: NO_TABLE },
  easy: {
    name: "allows 12 misses in easy mode",
    appliesTo: isDuke,
    ifUnseen: "No choice of an easy mode with 12 misses was found.",
    dependsOn: ["misses", "ending"],
  },
  repeat: { name: "lets a repeated guess cost nothing", appliesTo: isDuke, dependsOn: ["misses", "ending"] },
  secondGame: {
    name: "starts each game afresh",
    appliesTo: isDuke,
    ifUnseen: "It was not seen to start a second game.",
    dependsOn: GAME,
  },
  tally: {
    name: "tallies the games won and lost",
    appliesTo: isDuke,
    ifUnseen: "No tally of the games was found.",
    dependsOn: ["winner"],
  },
} as const satisfies Record<string, CheckDefinition>;

export type CheckId = keyof typeof CHECKS;

export const CHECK_IDS = Object.keys(CHECKS) as CheckId[];
export const definitionOf = (id: CheckId): CheckDefinition => CHECKS[id];

/** The program did this thing right once, or here is how it did it wrong. */
export interface Finding {
  readonly check: CheckId;
  readonly fault?: Fault | undefined;
}

/** What one run of the program showed. */
export interface TrialOutcome {
  readonly conversation: Conversation;
  readonly findings: readonly Finding[];
  /** Its answers, up to and with the first wrong one. Set for the plain games, from which advice is drawn. */
  readonly moves?: readonly AnsweredGuess[];
  /** Why the game could not be followed to its end. */
  readonly unclear?: string | undefined;
  readonly remark?: string | undefined;
}

/** One run of the program. */
export interface Trial {
  readonly testCase: Case;
  /** It makes sense only with this very case, so a fault's example is not shrunk. */
  readonly isFixed?: boolean;
  run(testCase: Case, patience: Patience): Promise<TrialOutcome>;
}
