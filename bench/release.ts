import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The first release, which the speed targets are ratios against. */
export const RELEASE = "d1b6386";

/** The folder of that release, with `dist/cli` and `dist/library` built from git history. RELEASE_BUILD names a ready one. */
export function releaseBuild(): string {
  const folder = process.env.RELEASE_BUILD ?? join(tmpdir(), `evil-hangman-${RELEASE}`);
  if (existsSync(join(folder, "dist/library/licences.txt"))) return folder;
  console.error(`Building ${RELEASE} in ${folder}…`);
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-xC", folder], { input: execFileSync("git", ["archive", RELEASE], { maxBuffer: 2 ** 28 }) });
  execFileSync(process.execPath, ["scripts/ready.mjs", "cli", "library"], { cwd: folder, stdio: "inherit" });
  return folder;
}
