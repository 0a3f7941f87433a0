import type { Family } from "../game/families.ts";
import type { Stop } from "../search/limit.ts";
import type { Solver } from "../search/solver.ts";

/**
 * The misses that a host can force by keeping each family, the family's own miss included, by pattern. A family is left
 * out if the search stopped before its number was proven.
 */
export function forcedMisses(families: readonly Family[], solver: Solver, stop: Stop): Map<string, number> {
  const forced = new Map<string, number>();
  // The smallest come first, so that one hard family does not use up the work of all.
  for (const { pattern, miss, pool } of families.toSorted((a, b) => a.size - b.size)) {
    const { high, proven } = solver.parUntil(pool, stop);
    if (!proven) break;
    forced.set(pattern, high + Number(miss));
  }
  return forced;
}
