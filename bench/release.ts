import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Release 1.0, which the speed targets are ratios against. */
export const RELEASE = "d1b6386";

/** Release 1.1, the first to have `check`. */
export const SECOND_RELEASE = "3d45b77";

/** The folder of a release, with `dist/cli` and `dist/library` built from git history. It is kept for the next run. */
export function releaseBuild(release = RELEASE): string {
  const ready = release === RELEASE ? process.env.RELEASE_BUILD : undefined;
  const folder = ready ?? join(tmpdir(), `evil-hangman-${release}`);
  if (existsSync(join(folder, "dist/library/licences.txt"))) return folder;
  console.error(`Building ${release} in ${folder}…`);
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-xC", folder], { input: execFileSync("git", ["archive", release], { maxBuffer: 2 ** 28 }) });
  execFileSync(process.execPath, ["scripts/ready.mjs", "cli", "library"], { cwd: folder, stdio: "inherit" });
  return folder;
}
