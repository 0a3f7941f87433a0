import { type ChanceReport, type Hint, type HintReasons, reasonForHint } from "../analysis/hint.ts";
import type { ParReport } from "../analysis/par.ts";
import { inWords } from "../basics/coded.ts";
import { counted, countedMisses, grouped } from "../basics/text.ts";
import { parText } from "./par.ts";

/** Why the advised letter is the one, in words: "you will miss at most 4 more times". */
export function hintReason(hint: Hint): string {
  return inWords(HINT_REASONS, reasonForHint(hint));
}

const CHANCE_REASONS = {
  chance: (report: ChanceReport) =>
    report.percent === 100
      ? `${withMissesLeft(report)}, following the hints is sure to win`
      : `${withMissesLeft(report)}, the chance to win is ${report.percent}%, the best possible`,
  "chance-unproven": (report: ChanceReport) =>
    `${withMissesLeft(report)}, the chance to win is at least ${report.percent}% (unproven: better play may exist)`,
};

const HINT_REASONS: HintReasons = {
  "word-complete": () => "the word is complete",
  "one-word-fits": () => "only one word fits",
  par: mostMisses,
  "par-unproven": unprovenMostMisses,
  line: (line) => `it starts a line that wins with ${fewestMisses(line)}`,
  "line-unproven": (line) => `it starts a line that wins with ${unprovenMisses(line)}`,
  ...CHANCE_REASONS,
  "in-most-words": ({ inWords, poolSize }) => `it is in ${grouped(inWords)} of the ${counted(poolSize, "word")}`,
  "removes-most-words": ({ removed, poolSize }) =>
    `whatever the answer, it removes at least ${grouped(removed)} of the ${counted(poolSize, "word")}`,
};

type Misses = { misses: number };

/** The reasons for a hint during a game, to follow "guess e: ". None of them gives the word away. */
export const ADVICE_REASONS = {
  "word-complete": () => "the word is complete",
  "win-certain": (par: ParReport) => `${mostMisses(par)}; the win can still be guaranteed`,
  "win-uncertain": (par: ParReport) => `${mostMisses(par)}; the win cannot be guaranteed`,
  "win-certain-par-unproven": (par: ParReport) => `${unprovenMostMisses(par)}; the win can still be guaranteed`,
  "win-uncertain-par-unproven": (par: ParReport) => `${unprovenMostMisses(par)}; the win cannot be guaranteed`,
  "win-unproven": (par: ParReport) => `${unprovenMostMisses(par)}; whether the win can be guaranteed is unproven`,
  "line-wins": (line: Misses) => `this host is predictable, and following the hints wins with ${fewestMisses(line)}`,
  "line-wins-unproven": (line: Misses) =>
    `this host is predictable, and following the hints wins with ${unprovenMisses(line)}`,
  "no-line-wins": (line: Misses) => `no guesses beat this host now; the word takes at least ${moreMisses(line)}`,
  "no-line-found": (line: Misses) => `no way to beat this host was found; the best one takes ${moreMisses(line)}`,
  ...CHANCE_REASONS,
};

function withMissesLeft({ missesLeft }: ChanceReport): string {
  return `with ${countedMisses(missesLeft)} left`;
}

function mostMisses({ par }: ParReport): string {
  return par === 0 ? "you will not miss again" : `you will miss at most ${counted(par, "more time")}`;
}

function unprovenMostMisses(par: ParReport): string {
  return `${mostMisses(par)} (unproven: the search reached its limit, and par is ${parText(par)})`;
}

function fewestMisses(line: Misses): string {
  return line.misses === 0 ? "no more misses" : `${moreMisses(line)}, the fewest possible`;
}

function unprovenMisses(line: Misses): string {
  return `${moreMisses(line)} (unproven: fewer may do)`;
}

function moreMisses({ misses }: Misses): string {
  return counted(misses, "more miss", "more misses");
}
