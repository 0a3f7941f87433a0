// This folder checks a student's class or functions by calling them. Each course's handout is written down as a
// `Contract`, and a `Driver` makes the calls in the student's language.
//
//   const checks = await checkCalls(driver, WASHINGTON, "1");
import { directedCases, randomCases, repeatedCases } from "../cases.ts";
import { likelyMistake } from "../mistakes.ts";
import { courseNamed } from "../presets.ts";
import type { Case } from "../program.ts";
import { type Check, type Fault, failed, isWrongChoice, passed, skipped } from "../result.ts";
import { shrink } from "../shrink.ts";
import type { Driver } from "./calls.ts";
import { type Contract, MISSES, type Variant } from "./contract.ts";
import { type CallFinding, gameChecks, isLost, type PlayedGame, playByCalls, tryExample } from "./play.ts";

const RANDOM_GAMES = 10;
/** A game that hangs or exits costs seconds and a new process, so only so many are played. */
const MOST_LOST_GAMES = 3;

export async function checkCalls(driver: Driver, contract: Contract, seed: string): Promise<Check[]> {
  const { probes, examples = {}, variants = [] } = contract;
  const { crash, impossible, family, tie } = gameChecks(contract);
  const results = new Results();

  await playAll(driver, contract, seed, results);
  for (const [check, list] of Object.entries(examples))
    for (const example of list) if (!results.isSettled(check)) results.add(await tryExample(driver, check, example));
  for (const variant of variants) {
    const needed = [impossible, family, variant.needs ?? family].find((check) => !results.hasPassed(check));
    if (needed) results.add({ check: variant.check, reason: `This must pass first: ${needed}.` });
    else await playAll(driver, contract, seed, results, variant);
  }

  const names = [crash, impossible, family, tie, ...Object.keys(probes), ...Object.keys(examples)];
  return [...names, ...variants.map(({ check }) => check)].map((name) => results.check(name));
}

/** A check keeps its first fault or reason to skip. It passes if it has neither, and some call went right. */
class Results {
  readonly #settled = new Map<string, Check>();
  readonly #wentRight = new Set<string>();

  add({ check, fault, reason }: CallFinding): void {
    if (this.isSettled(check)) return;
    if (fault) this.#settled.set(check, failed(check, fault));
    else if (reason) this.#settled.set(check, skipped(check, reason));
    else this.#wentRight.add(check);
  }

  isSettled(check: string): boolean {
    return this.#settled.has(check);
  }

  hasPassed(check: string): boolean {
    return this.check(check).status === "pass";
  }

  check(name: string): Check {
    return (
      this.#settled.get(name) ?? (this.#wentRight.has(name) ? passed(name) : skipped(name, "No game got that far."))
    );
  }
}

function withProbes(contract: Contract, isWanted: (check: string) => boolean): Contract {
  return {
    ...contract,
    probes: Object.fromEntries(Object.entries(contract.probes).filter(([name]) => isWanted(name))),
  };
}

async function playAll(driver: Driver, base: Contract, seed: string, results: Results, variant?: Variant) {
  const contract = { ...base, ...variant, probesOnlyEnds: variant !== undefined };
  const course = courseNamed(contract.course);
  const played: PlayedGame[] = [];
  const firstFaults = new Map<string, FaultyGame>();
  let lost = 0;
  const counting: Driver = async (call) => {
    const outcome = await driver(call);
    lost += Number(isLost(outcome));
    return outcome;
  };

  const rules = { course, misses: MISSES };
  // A game of one guess would show nothing new about a variant.
  const directed = variant
    ? directedCases(rules).filter(({ guesses }) => guesses.length > 1)
    : [...directedCases(rules), ...repeatedCases(rules)];
  for (const game of [...directed, ...randomCases(seed, RANDOM_GAMES)]) {
    const isOpen = (check: string) => !results.isSettled(check) && !firstFaults.has(check);
    played.push(await playByCalls(counting, withProbes(contract, isOpen), game));
    for (const { check, fault, ...finding } of played.at(-1)!.findings) {
      if (!isOpen(check)) continue;
      if (fault) firstFaults.set(check, { game, fault });
      else results.add({ ...finding, check: variant?.check ?? check });
    }
    if (lost >= MOST_LOST_GAMES) break;
  }

  for (const [check, example] of firstFaults) {
    const name = variant?.check ?? check;
    if (results.isSettled(name)) continue;
    const fault = await shrunk(driver, contract, check, example);
    const advice = isWrongChoice(fault) ? likelyMistake(course, played) : "";
    results.add({ check: name, fault: { ...fault, advice } });
  }
}

interface FaultyGame {
  readonly game: Case;
  readonly fault: Fault;
}

/** A hang is too slow to play again and again. */
async function shrunk(driver: Driver, contract: Contract, check: string, example: FaultyGame): Promise<Fault> {
  if (example.fault.kind === "hang") return example.fault;
  const cut = ({ game, fault }: FaultyGame) => ({
    game: { ...game, guesses: game.guesses.slice(0, fault.moves.length || 1) },
    fault,
  });
  const narrowed = withProbes(contract, (name) => name === check);
  const smallest = await shrink(cut(example), 1, async (game) => {
    const { findings } = await playByCalls(driver, narrowed, game);
    const fault = findings.find((each) => each.check === check && each.fault?.kind === example.fault.kind)?.fault;
    return fault && cut({ game, fault });
  });
  return smallest.fault;
}
