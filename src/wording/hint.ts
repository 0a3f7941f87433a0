import type { Hint } from "../analysis/hint.ts";
import { isWinCertain } from "../analysis/par.ts";
import { counted, grouped } from "../basics/text.ts";
import { parText } from "./par.ts";

/** Why the advised letter is the one, in words: "you will miss at most 4 more times". */
export function hintReason({ strategy, letters, poolSize, par, parAtLeast, proven }: Hint): string {
  const [row] = letters;
  if (!row) return "the word is complete";
  if (par !== undefined && parAtLeast !== undefined) {
    const promise = par === 0 ? "you will not miss again" : `you will miss at most ${counted(par, "more time")}`;
    return proven ? promise : `${promise} (unproven: out of time, par is ${parText({ par, parAtLeast })})`;
  }
  const words = counted(poolSize, "word");
  if (poolSize === 1) return "only one word fits";
  if (strategy === "frequency") return `it is in ${grouped(row.inWords)} of the ${words}`;
  return `whatever the answer, it removes at least ${grouped(poolSize - row.worstLeft)} of the ${words}`;
}

/** What a perfect hint means for a game with so many misses left. */
export function hintOutlook({ par = Number.POSITIVE_INFINITY, parAtLeast = 0 }: Hint, missesLeft: number): string {
  const isCertain = isWinCertain({ par, parAtLeast }, missesLeft);
  if (isCertain === undefined) return "whether the win can be guaranteed is unproven";
  return isCertain ? "the win can still be guaranteed" : "the win cannot be guaranteed";
}
