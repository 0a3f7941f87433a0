import type { ParReport } from "../analysis/par.ts";

/** "7", or "6-8" while it is unproven. */
export function parText({ par, parAtLeast }: ParReport): string {
  return par === parAtLeast ? String(par) : `${parAtLeast}-${par}`;
}
