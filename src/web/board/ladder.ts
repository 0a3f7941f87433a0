// The hosts from the kindest to the cruellest, and where a player might go next.
import { HOST_NAMES, rowNamed } from "../../players/hosts.ts";
import type { GameRules } from "../engine/service.ts";
import type { Result } from "./formats.ts";

const LOSSES_IN_A_RUN = 3;

export const LADDER = HOST_NAMES.flatMap((value) => {
  const { ladder } = rowNamed(value);
  if (!ladder) return [];
  return { value, rung: ladder.rung, label: value.charAt(0).toUpperCase() + value.slice(1), note: ladder.sentence };
}).sort((one, other) => one.rung - other.rung);

export interface NextStep {
  readonly reason: string;
  readonly label: string;
  readonly changes: Partial<GameRules>;
}

/** A rung up after a win, and one down after a run of losses. At either end the misses change instead. */
export function nextStep(results: readonly Result[], difficulty: GameRules["difficulty"]): NextStep | undefined {
  const last = results.at(-1);
  const rung = LADDER.findIndex(({ value }) => value === last?.host);
  if (!last || rung < 0) return undefined;
  const run = results.slice(-LOSSES_IN_A_RUN).filter(({ host, won }) => host === last.host && !won);
  if (!last.won && run.length < LOSSES_IN_A_RUN) return undefined;

  const reason = last.won ? "Ready for more?" : "A hard run.";
  const host = LADDER[rung + (last.won ? 1 : -1)];
  if (host) return { reason, label: `Try the ${host.value} host`, changes: { host: host.value } };
  if (last.won && difficulty === "easy") return { reason, label: "Try Hard", changes: { difficulty: "hard" } };
  if (!last.won && difficulty !== "easy") return { reason, label: "Try Easy", changes: { difficulty: "easy" } };
  return undefined;
}
