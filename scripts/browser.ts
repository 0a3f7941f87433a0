// Chromium and the built site, for the browser tests and the screenshots.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** The program that `chosen` is the path of, or else the first of these names that is on the PATH. */
export function findProgram(names: readonly string[], chosen?: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = chosen ? [chosen] : names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return candidates.find((path) => existsSync(path));
}

/** The headless shell comes first, since it opens a new profile much sooner than the whole browser does. */
export function findChromium(): string | undefined {
  return findProgram(
    ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
    process.env.CHROMIUM,
  );
}

export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("no Chromium was found: put it on the PATH, or name it in CHROMIUM");
  // Under a made-up name that ends in .test, the site behaves as it does when other devices can reach it.
  const madeUpNames = "--host-resolver-rules=MAP *.test 127.0.0.1";
  // The shell would fit its letters to whole pixels, which gives text another width than people see.
  const args = ["--disable-gpu", "--disable-quic", "--font-render-hinting=none", madeUpNames];
  return chromium.launch({ executablePath, args });
}

/** Runs the real `web` command on a free port. */
export async function startSite(command = "dist/cli/main.cjs"): Promise<{ url: string; stop(): void }> {
  const server = spawn(process.execPath, [command, "web", "--port", "0", "--no-open"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [line] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  const url = /http\S+/.exec(String(line))?.[0];
  if (!url) throw new Error("the site's server did not start");
  return { url, stop: () => server.kill() };
}
