// What a student's program is started with: an environment in which it prints at once, and an input that it can reopen.
import { spawnSync } from "node:child_process";
import { closeSync, constants, mkdtempSync, openSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** C and some others hold back what they print to a pipe, prompts included, unless they are told not to. */
export function unbufferedEnvironment(): NodeJS.ProcessEnv {
  const { ASAN_OPTIONS = "" } = process.env;
  return {
    ...process.env,
    ...(process.platform === "linux" ? stdbufSettings() : { STDBUF1: "U" }),
    PYTHONUNBUFFERED: "1",
    PYTHONDONTWRITEBYTECODE: "1",
    PYTHONIOENCODING: "utf-8",
    // A program built with the address sanitiser would refuse stdbuf's library, and end in error over a leak.
    ASAN_OPTIONS: `verify_asan_link_order=0:detect_leaks=0:${ASAN_OPTIONS}`,
  };
}

/** stdbuf only sets variables, so asking once for them saves a process in every game. */
function stdbufSettings(): Record<string, string> {
  const { stdout } = spawnSync("stdbuf", ["-o0", "env"], { encoding: "utf8" });
  const settings = (stdout ?? "").matchAll(/^(LD_PRELOAD|_STDBUF_O)=(.*)$/gm);
  return Object.fromEntries(Array.from(settings, ([, name, value]) => [name, value]));
}

export interface Pipe {
  readonly reader: number;
  readonly writer: number;
}

/** Made in batches, since making them takes a process. */
const PIPES_AT_ONCE = 16;
const sparePipes: Pipe[] = [];

/**
 * Node's own pipes to a child are sockets, and Linux refuses to open `/dev/stdin` on a socket. So there the input is a
 * real pipe. Elsewhere this returns nothing.
 */
export function takeInputPipe(): Pipe | undefined {
  if (process.platform === "linux" && sparePipes.length === 0) {
    const folder = mkdtempSync(join(tmpdir(), "evil-hangman-input-"));
    const paths = Array.from({ length: PIPES_AT_ONCE }, (_, index) => join(folder, String(index)));
    if (spawnSync("mkfifo", paths).status === 0) sparePipes.push(...paths.map(openBothEnds));
    rmSync(folder, { recursive: true });
  }
  return sparePipes.pop();
}

function openBothEnds(path: string): Pipe {
  // Opening one end blocks until the other is open, which this first descriptor stands in for.
  const both = openSync(path, constants.O_RDWR);
  const pipe = { reader: openSync(path, constants.O_RDONLY), writer: openSync(path, constants.O_WRONLY) };
  closeSync(both);
  return pipe;
}
