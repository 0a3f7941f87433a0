import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { COMMAND, cpuSeconds, milliseconds, race, report } from "./measure.ts";

const PROGRAM = resolve("test/check/program.mjs");

/** A passing check of a right program in JavaScript, against starting that program once for each game, with no input. */
export function benchCheck(): void {
  const folder = mkdtempSync(join(tmpdir(), "evil-hangman-"));
  writeFileSync(join(folder, "lowerwords.txt"), "cable\n");
  const inFolder = 'cd "$1" && shift && export STUDENT={} &&';
  const check = [
    process.execPath,
    resolve(COMMAND),
    "check",
    "--course",
    "duke",
    "--json",
    "--",
    process.execPath,
    PROGRAM,
  ];
  try {
    const { stdout } = spawnSync("sh", ["-c", `${inFolder} "$@"`, "sh", folder, ...check], { encoding: "utf8" });
    const { verdict, games }: { verdict: string; games: number } = JSON.parse(stdout);
    if (verdict !== "pass") throw new Error("the program did not pass");

    let cpu = { checking: 0, starting: 0 };
    const timed = (name: keyof typeof cpu, command: string, args: string[]) => () =>
      milliseconds(() => {
        cpu = { ...cpu, [name]: cpuSeconds(`${inFolder} ${command}`, folder, ...args) };
      });
    const [checking = 0, starting = 0] = race(3, [
      timed("checking", '"$@"', check),
      timed("starting", `for game in ${"x ".repeat(games)}; do "$@" </dev/null; done`, [process.execPath, PROGRAM]),
    ]);
    const times = `${checking.toFixed(0)} ms against ${starting.toFixed(0)} ms`;
    report(`A passing check, ${games} games`, `${(checking / starting).toFixed(2)}× as many starts (${times})`, "2×");
    report("  in processor time", `${(cpu.checking / cpu.starting).toFixed(2)}×`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
