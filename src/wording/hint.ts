import type { Hint } from "../analysis/hint.ts";
import { isWinCertain, type ParReport } from "../analysis/par.ts";
import { counted, grouped } from "../basics/text.ts";
import type { Line } from "../players/lines/line.ts";
import { parText } from "./par.ts";

/** Why the advised letter is the one, in words: "you will miss at most 4 more times". */
export function hintReason({ strategy, letters, poolSize, par, parAtLeast, line, proven = true }: Hint): string {
  const [row] = letters;
  if (!row) return "the word is complete";
  if (par !== undefined && parAtLeast !== undefined) return parPromise({ par, parAtLeast }, proven);
  if (poolSize === 1) return "only one word fits";
  if (line) return `it starts a line that wins with ${lineCost(line, proven)}`;
  const words = counted(poolSize, "word");
  if (strategy === "frequency") return `it is in ${grouped(row.inWords)} of the ${words}`;
  return `whatever the answer, it removes at least ${grouped(poolSize - row.worstLeft)} of the ${words}`;
}

/** The reason for a perfect hint, in a game with so many misses left. */
export function parAdvice(par: ParReport, proven: boolean, missesLeft: number): string {
  const isCertain = isWinCertain(par, missesLeft);
  const outlook =
    isCertain === undefined
      ? "whether the win can be guaranteed is unproven"
      : `the win ${isCertain ? "can still" : "cannot"} be guaranteed`;
  return `${parPromise(par, proven)}; ${outlook}`;
}

/** The reason for a hint that follows a line, in a game with so many misses left. It does not give the word away. */
export function lineAdvice(line: Line, proven: boolean, missesLeft: number): string {
  if (line.misses < missesLeft) {
    return `this host is predictable, and following the hints wins with ${lineCost(line, proven)}`;
  }
  return proven
    ? `no guesses beat this host now; the word takes at least ${moreMisses(line)}`
    : `no way to beat this host was found; the best one takes ${moreMisses(line)}`;
}

function parPromise(report: ParReport, proven: boolean): string {
  const { par } = report;
  const promise = par === 0 ? "you will not miss again" : `you will miss at most ${counted(par, "more time")}`;
  return proven ? promise : `${promise} (unproven: the search reached its limit, and par is ${parText(report)})`;
}

function lineCost(line: Line, proven: boolean): string {
  if (line.misses === 0) return "no more misses";
  return proven ? `${moreMisses(line)}, the fewest possible` : `${moreMisses(line)} (unproven: fewer may do)`;
}

function moreMisses({ misses }: Line): string {
  return counted(misses, "more miss", "more misses");
}
