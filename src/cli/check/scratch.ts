// Copies of the student's folder, so that nothing a game writes reaches it.
import {
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, isAbsolute, join, normalize, relative, resolve, sep } from "node:path";
import { grouped, printable, quoted } from "../../basics/text.ts";
import { UsageError } from "../failure.ts";

const MOST_FILES = 10_000;
const MOST_BYTES = 250e6;
/** Long enough ago that any system which keeps access times will note the next reading. */
const LONG_AGO = new Date("2000-01-01");

interface Contents {
  readonly folders: string[];
  readonly files: string[];
  /** Installed packages, which are large and none of the student's work. */
  readonly linked: string[];
}

export class Scratch {
  readonly #source: string;
  readonly #dictionaries: readonly string[];
  readonly #contents: Contents;
  readonly #root: string;
  readonly #free: string[] = [];
  #copies = 0;

  constructor(source: string, dictionaries: readonly string[]) {
    this.#source = source;
    this.#dictionaries = dictionaries.map((path) => (isAbsolute(path) ? relative(source, path) : normalize(path)));
    this.#contents = contentsOf(source);
    for (const [index, path] of this.#dictionaries.entries()) {
      const isLinked = this.#contents.linked.some((folder) => path.startsWith(folder + sep));
      const isFolder = /(^|[\\/])\.{0,2}$/.test(path) || this.#contents.folders.includes(path);
      const isOutside = isAbsolute(dictionaries[index]!) && (path.startsWith("..") || isAbsolute(path));
      if (isLinked || isFolder || isOutside)
        throw new UsageError(`--dictionary ${quoted(dictionaries[index]!)} is not a file's path from this folder`);
    }
    this.#root = realpathSync(mkdtempSync(join(tmpdir(), "evil-hangman-check-")));
  }

  /** The name to give a program that is told where its dictionary is. */
  get dictionary(): string {
    return this.#dictionaries[0]!;
  }

  /** A copy that no other game is using, with these words as its dictionary. */
  take(words: readonly string[]): string {
    const folder = this.#free.pop() ?? this.#copy();
    for (const path of this.#dictionaries.map((each) => join(folder, each))) {
      mkdirSync(dirname(path), { recursive: true });
      rmSync(path, { force: true });
      writeFileSync(path, `${words.join("\n")}\n`);
      utimesSync(path, LONG_AGO, new Date());
    }
    return folder;
  }

  /** Gives a copy back, and tells which dictionary was read there, if the system keeps note. */
  release(folder: string): string | undefined {
    this.#free.push(folder);
    const readAt = (path: string) => statSync(join(folder, path), { throwIfNoEntry: false })?.atime ?? LONG_AGO;
    return this.#dictionaries.find((path) => readAt(path) > LONG_AGO);
  }

  /** A part of the command as it must be in a copy: a path into the folder leads into the copy, and one out of it stays. */
  translated(part: string, folder: string): string {
    if (part === this.#source || part.startsWith(this.#source + sep)) return folder + part.slice(this.#source.length);
    const leadsOut = part.startsWith("..") && !this.#dictionaries.includes(normalize(part));
    return leadsOut && existsSync(resolve(this.#source, part)) ? resolve(this.#source, part) : part;
  }

  /** The folder's files that could be a dictionary, besides those that were replaced. */
  otherDictionaries(): string[] {
    return this.#contents.files.filter(
      (path) => /word|dict|\.txt$/i.test(path) && /(\.txt|^[^.]*)$/i.test(path) && !this.#dictionaries.includes(path),
    );
  }

  remove(): void {
    try {
      rmSync(this.#root, { recursive: true, force: true, maxRetries: 5 });
    } catch {
      // Windows may still hold a file. The system clears its temporary folder in time.
    }
  }

  #copy(): string {
    // Deep enough that a dictionary at ../words.txt is still inside this copy.
    const climbs = this.#dictionaries.map((path) => path.split(sep).filter((step) => step === "..").length);
    const folder = join(this.#root, String(++this.#copies), ...Array(Math.max(...climbs)).fill("folder"));
    const { folders, files, linked } = this.#contents;
    try {
      for (const path of ["", ...folders]) mkdirSync(join(folder, path), { recursive: true });
      for (const path of linked) symlinkSync(join(this.#source, path), join(folder, path), "junction");
      for (const path of files.filter((each) => !this.#dictionaries.includes(each)))
        copyFileSync(join(this.#source, path), join(folder, path), constants.COPYFILE_FICLONE);
    } catch (error) {
      throw cannotCopy(error);
    }
    return folder;
  }
}

const cannotCopy = (error: unknown) =>
  error instanceof UsageError
    ? error
    : new UsageError(`cannot copy this folder: ${printable((error as Error).message)}`);

/** Links are followed, since a copied link would lead back to the student's files. */
function contentsOf(source: string): Contents {
  const contents: Contents = { folders: [], files: [], linked: [] };
  let bytes = 0;
  const visit = (folder: string, above: readonly string[]) => {
    const real = realpathSync(join(source, folder));
    if (above.includes(real)) return;
    for (const name of readdirSync(real)) {
      const path = join(folder, name);
      const stats = existsSync(join(real, name)) ? statSync(join(real, name)) : undefined;
      if (stats?.isFile()) {
        contents.files.push(path);
        bytes += stats.size;
      } else if (stats?.isDirectory() && name !== ".git") {
        const isPackages = name === "node_modules" || existsSync(join(real, name, "pyvenv.cfg"));
        contents[isPackages ? "linked" : "folders"].push(path);
        if (!isPackages) visit(path, [...above, real]);
      }
      if (contents.files.length + contents.folders.length > MOST_FILES || bytes > MOST_BYTES) {
        const limit = `over ${grouped(MOST_FILES)} files or ${MOST_BYTES / 1e6} MB`;
        throw new UsageError(`this folder is too large to copy (${limit}); run check in the program's own folder`);
      }
    }
  };
  try {
    visit("", []);
  } catch (error) {
    throw cannotCopy(error);
  }
  return contents;
}
