// Runs before the build when npm installs the package from git. Plain JavaScript, because nothing may be installed yet.
//
// To build a git package, npm runs `npm install` in a temporary clone. Under `npm install -g` that inner install is
// global too, by a fault of npm's: it sets the real destination aside and links the clone in its place. The clone is
// then deleted, and the command with it. So the destination is put back here. Packages that npm was unpacking into it
// meanwhile may be incomplete, which is why the command needs none.
import { lstatSync, mkdirSync, readdirSync, realpathSync, renameSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { npm_config_global_prefix: prefix = "", npm_package_name: name = "" } = process.env;
const packages = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules");
const destination = join(packages, name);

// `npm link` and `npm install -g .` make the same link on purpose. Only a temporary clone has this variable.
const isTemporaryClone = process.env._PACOTE_NO_PREPARE_ !== undefined;
const isLink = lstatSync(destination, { throwIfNoEntry: false })?.isSymbolicLink();

if (isTemporaryClone && isLink && realpathSync(destination) === realpathSync(".")) {
  unlinkSync(destination);
  const setAside = readdirSync(packages).find((folder) => folder.startsWith(`.${name}-`));
  if (setAside) renameSync(join(packages, setAside), destination);
  else mkdirSync(destination);
}
