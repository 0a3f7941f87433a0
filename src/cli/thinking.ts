import { runInNewContext } from "node:vm";
import { grouped } from "../basics/text.ts";
import { DEFAULT_WORK, type Progress, timeLimit, workLimit } from "../search/limit.ts";
import { Solver } from "../search/solver.ts";
import { EXIT_INTERRUPTED } from "./failure.ts";

const REDRAW_MS = 200;

/** One line of progress on a terminal's stderr. Work that is over at once never shows it. */
export class StatusLine {
  #drawnAt: number | undefined;
  #isShown = false;
  task = "thinking";

  update({ nodes }: Progress): void {
    this.#drawnAt ??= performance.now();
    if (!process.stderr.isTTY || performance.now() - this.#drawnAt < REDRAW_MS) return;
    this.#drawnAt = performance.now();
    this.#isShown = true;
    process.stderr.write(
      `\r\x1b[K${`${this.task}… ${grouped(nodes)} positions`.slice(0, (process.stderr.columns || 80) - 1)}`,
    );
  }

  clear(): void {
    if (this.#isShown) process.stderr.write("\r\x1b[K");
    this.#isShown = false;
    this.#drawnAt = undefined;
  }
}

/**
 * A solver that shows its progress. It gives each piece of thinking so many seconds, or else a fixed amount of work,
 * so that its results repeat.
 */
export function timedSolver(seconds: number | undefined, status: StatusLine): Solver {
  const show = (progress: Progress) => status.update(progress);
  const now = () => performance.now();
  return new Solver({ limit: seconds === undefined ? workLimit(DEFAULT_WORK, show) : timeLimit(seconds, now, show) });
}

/**
 * Runs work that never yields, so that Ctrl-C cuts it off at once: a signal handler would have to wait for it.
 * Gives undefined, and sets the exit status, if it was cut off.
 */
export function interruptible<Result>(status: StatusLine, work: () => Result): Result | undefined {
  try {
    return runInNewContext("work()", { work }, { breakOnSigint: true, displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw error;
    process.exitCode = EXIT_INTERRUPTED;
    return undefined;
  } finally {
    status.clear();
  }
}
