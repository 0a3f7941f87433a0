import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "vitest";
import { scratch } from "./command.ts";

/** A new folder with these files. Its name has a space, as students' folders do. */
export function folderWith(files) {
  const folder = mkdtempSync(join(scratch, "submission "));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** `test`, for tests that need these programs. Where one is missing they are skipped, unless REQUIRE_TOOLS is set. */
export function testWith(...tools) {
  const missing = tools.filter((tool) => spawnSync(tool, ["--version"]).status !== 0);
  if (missing.length === 0 || process.env.REQUIRE_TOOLS) return test;
  console.warn(`Some tests are skipped, because this machine lacks ${missing.join(" and ")}.`);
  return test.skip;
}
