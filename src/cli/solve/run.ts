import { type Solution, solution } from "../../analysis/solve.ts";
import type { WordList } from "../../words/word-list.ts";
import { EXIT_INTERRUPTED } from "../failure.ts";
import { notify, print, printJson } from "../output.ts";
import { StatusLine } from "../thinking.ts";
import { solutionLines } from "./table.ts";
import type { Finding } from "./thread.ts";
import { solveInThreads } from "./threads.ts";

/** How long a finished length may wait for the shorter ones, so that a quick table comes out in order. */
const PATIENCE_MS = 2000;

export interface SolveSettings {
  readonly think?: number;
  readonly json?: boolean;
}

export async function runSolve(list: WordList, lengths: readonly number[], settings: SolveSettings): Promise<void> {
  // Bounds are noted as they come, so that Ctrl-C loses nothing.
  const findings = new Map<number, Finding>();
  const known = () => lengths.filter((length) => findings.has(length));
  const nodes = () => [...findings.values()].reduce((sum, finding) => sum + finding.nodes, 0);
  const solutionOf = (length: number) => solution(list, length, findings.get(length)!.par);

  const status = new StatusLine();
  const lines = solutionLines(Math.max(...lengths.map((length) => list.words(length).length)), "think" in settings);
  const unprinted = new Set(settings.json ? [] : lengths);
  const printRow = (length: number) => {
    if (!unprinted.delete(length)) return;
    status.clear();
    print(lines.row(solutionOf(length)));
  };

  const onFinding = (length: number, finding: Finding) => {
    findings.set(length, finding);
    if (finding.isFinal) setTimeout(printRow, PATIENCE_MS, length).unref();
    for (const each of unprinted) {
      if (!findings.get(each)?.isFinal) break;
      printRow(each);
    }
    status.task = taskOf(findings);
    status.update({ nodes: nodes() });
  };

  if (!settings.json) print(lines.heading);
  const interrupt = new AbortController();
  process.once("SIGINT", () => interrupt.abort());
  const seconds = settings.think ?? Number.POSITIVE_INFINITY;
  await solveInThreads({ list, lengths, seconds, onFinding, signal: interrupt.signal });
  status.clear();

  if (interrupt.signal.aborted) {
    process.exitCode = EXIT_INTERRUPTED;
    notify("interrupted; this is what is known so far");
    for (const length of known()) printRow(length);
  }
  if (settings.json) printJson({ lengths: known().map(solutionOf).map(solutionJson), nodes: nodes() });
}

function taskOf(findings: ReadonlyMap<number, Finding>): string {
  const running = [...findings].filter(([, { isFinal }]) => !isFinal);
  return (
    running.map(([length, { par }]) => `length ${length}: par is ${par.low} to ${par.high}`).join("; ") || "thinking"
  );
}

function solutionJson({ length, words, par, parAtLeast, proven, opening, hard, easy }: Solution) {
  return { length, words, par, parAtLeast, proven, opening, hard, easy };
}
