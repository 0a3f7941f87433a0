// Installs and builds whatever is missing or out of date, so that one command works on a fresh clone.
// It is plain JavaScript because it runs before anything is installed. Usage: ready.mjs PART...
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";

/** @param {string} path */
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/**
 * Standard input and output belong to the game that follows.
 * @param {string} command
 */
function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", process.stderr, process.stderr] });
  if (status !== 0) process.exit(status ?? 1);
}

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  console.error("Installing…");
  // Under `npm install -g`, every npm and npx that is started inherits "global".
  Object.assign(process.env, { npm_config_global: "false", npm_config_location: "project" });
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error");
}

const sources = ["src", "scripts"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`))
  .filter((path) => !path.includes("generated"));
const newest = Math.max(...[...sources, "package.json", "package-lock.json", "vite.config.ts"].map(modified));
// A part's licences are written last, so an interrupted build is not taken for a finished one.
const stale = process.argv.slice(2).filter((part) => modified(`dist/${part}/licences.txt`) < newest);
if (stale.length > 0) {
  console.error("Building…");
  run(`npx tsx scripts/build.ts ${stale.join(" ")}`);
}
