import type { Par } from "../search/limit.ts";

/** Par as plain data. */
export interface ParReport {
  /** The misses that can be guaranteed. It is the par exactly when `parAtLeast` equals it. */
  readonly par: number;
  readonly parAtLeast: number;
}

export function parReport({ low, high }: Pick<Par, "low" | "high">): ParReport {
  return { par: high, parAtLeast: low };
}

/** Whether a win is guaranteed with so many misses left; undefined while the bounds leave it open. */
export function isWinCertain({ par, parAtLeast }: ParReport, missesLeft: number): boolean | undefined {
  if (par < missesLeft) return true;
  return parAtLeast >= missesLeft ? false : undefined;
}
