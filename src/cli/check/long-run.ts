// What `check` and `grade` both need while they run: a line of progress, and a clean end.
import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** A signal would end this process without its "exit" handlers, which end the student's processes and remove the copies. */
export function exitOnSignals(): void {
  const exit = (signal: (typeof SIGNALS)[number]) => process.exit(128 + (constants.signals[signal] ?? 0));
  for (const signal of SIGNALS) process.on(signal, exit);
  // Windows has no signal that can be handled, so `grade` ends a check by closing the channel between them.
  process.on("disconnect", () => exit("SIGHUP"));
  process.channel?.unref();
  process.on("exit", () => showStatus(""));
}

export function showStatus(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text.slice(0, (process.stderr.columns || 80) - 1)}`);
}
