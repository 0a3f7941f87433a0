import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The earlier releases, which the speed targets are ratios against. */
const COMMITS = { "1.0": "d1b6386", "1.1": "3d45b77" };

/** The folder of a release, with `dist/cli` and `dist/library` built from git history. It is kept for the next run. */
export function releaseBuild(release: keyof typeof COMMITS): string {
  const commit = COMMITS[release];
  const folder = join(tmpdir(), `evil-hangman-${commit}`);
  if (existsSync(join(folder, "dist/library/licences.txt"))) return folder;
  console.error(`Building release ${release} in ${folder}…`);
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-xC", folder], { input: execFileSync("git", ["archive", commit], { maxBuffer: 2 ** 28 }) });
  execFileSync(process.execPath, ["scripts/ready.mjs", "cli", "library"], { cwd: folder, stdio: "inherit" });
  return folder;
}
