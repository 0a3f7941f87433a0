import { spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { COMMAND, milliseconds, race, report } from "./measure.ts";
import { releaseBuild } from "./release.ts";

const SUBMISSION = "examples/submissions/right";

/** A whole check of a right Duke submission, with its functions and all of its dialogue, against release 1.1. */
export function benchCheck(): void {
  const timed = (command: string, args: readonly string[]) => () =>
    milliseconds(() => {
      const { status, stderr } = spawnSync(process.execPath, [command, "check", ...args], { cwd: SUBMISSION });
      if (status !== 0) throw new Error(`the submission did not pass: ${stderr}`);
    });
  const [now = 0, before = 0] = race(5, [
    timed(resolve(COMMAND), []),
    timed(join(releaseBuild("1.1"), COMMAND), ["--course", "duke", "--", "python3", "CleverHangman.py"]),
  ]);
  const times = `${now.toFixed(0)} ms against ${before.toFixed(0)} ms`;
  report("A whole Duke check", `${(now / before).toFixed(2)}× the time of release 1.1 (${times})`, "2×");
}
