import { runInNewContext } from "node:vm";
import { grouped } from "../basics/text.ts";
import { DEFAULT_WORK, type Progress, timeLimit, workLimit } from "../search/limit.ts";
import { Solver } from "../search/solver.ts";
import { EXIT_INTERRUPTED } from "./failure.ts";

const REDRAW_MS = 200;

/** One line of progress, shown on stderr if that is a terminal. It does not appear for work that finishes quickly. */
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
 * Makes a solver that shows its progress on the status line. Each move or hint gets `seconds`. If that is undefined it
 * gets a fixed amount of work instead, so that the results are repeatable.
 */
export function solverWithProgress(seconds: number | undefined, status: StatusLine): Solver {
  const show = (progress: Progress) => status.update(progress);
  const now = () => performance.now();
  return new Solver({ limit: seconds === undefined ? workLimit(DEFAULT_WORK, show) : timeLimit(seconds, now, show) });
}

/**
 * Runs synchronous work in such a way that Ctrl-C interrupts it at once, whereas a signal handler would have to wait
 * for it to finish. If it is interrupted, this sets the exit status and returns undefined.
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
