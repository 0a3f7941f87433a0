import { type ChildProcess, spawnSync } from "node:child_process";

/** Options for `spawn` that let `endProcessGroup` reach all that the process starts. */
export const OWN_PROCESS_GROUP = { detached: process.platform !== "win32", windowsHide: true };

const ended = new WeakSet<ChildProcess>();

/** Ends a process and all that it started. It acts only once, because the number of a dead process is given out again. */
export function endProcessGroup(child: ChildProcess): void {
  if (child.pid === undefined || ended.has(child)) return;
  ended.add(child);
  try {
    if (process.platform !== "win32") process.kill(-child.pid, "SIGKILL");
    else if (child.exitCode === null)
      spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"], { stdio: "ignore" });
  } catch {
    // It is gone already.
  }
}
