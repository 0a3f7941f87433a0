// Installs the package outside the checkout, from a tarball and from the last commit, and uses it as a stranger would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { startSite } from "./browser.ts";

const PROGRAM = `
import { bundledWordList, guess, type Host, newGame } from "evil-hangman";
import { createTemplate } from "evil-hangman/course";

const smallest: Host = ({ families }) => ({ family: families.at(-1) ?? families[0] });
const game = guess(newGame(await bundledWordList(), { length: 5, misses: 8 }), "e", smallest);
// @ts-expect-error: the types are real ones, so a wrong argument is caught.
const wrong = () => newGame(game.list, { length: "five", misses: 8 });
console.log(game.pool.size, createTemplate("tr__", "u", "true"));
`;

const QUIETLY = ["--no-audit", "--no-fund", "--loglevel=error"];

const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

async function tryOut(folder: string, source: string): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module", "private": true }');
  writeFileSync(join(folder, "program.ts"), PROGRAM);
  run(folder, "npm", "install", ...QUIETLY, source);

  run(folder, resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "--target", "es2022", "program.ts");
  assert.equal(run(folder, process.execPath, "program.js"), "1 tru_\n");
  await tryCommand(join(folder, "node_modules/.bin/evil-hangman"));
}

async function tryGlobally(prefix: string, source: string): Promise<void> {
  run(tmpdir(), "npm", "install", ...QUIETLY, "--global", "--prefix", prefix, source);
  await tryCommand(join(prefix, "bin/evil-hangman"));
}

async function tryCommand(command: string): Promise<void> {
  assert.match(run(tmpdir(), command, "hint", "oxyg_n"), /^guess e/);
  const site = await startSite(command);
  try {
    assert.match(await (await fetch(site.url)).text(), /<title>Evil Hangman/);
  } finally {
    site.stop();
  }
}

const scratch = mkdtempSync(join(tmpdir(), "evil-hangman-"));
try {
  const tarball = run(".", "npm", "pack", "--silent", "--pack-destination", scratch).trim();
  await tryOut(join(scratch, "from-tarball"), join(scratch, tarball));
  const gitUrl = `git+${pathToFileURL(process.cwd())}#${run(".", "git", "rev-parse", "HEAD").trim()}`;
  await tryOut(join(scratch, "from-git"), gitUrl);
  await tryGlobally(join(scratch, "global"), gitUrl);
  console.log("The package works from a tarball, and from a git URL both in a project and globally.");
} finally {
  rmSync(scratch, { recursive: true });
}
