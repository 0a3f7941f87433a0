// Works out what a submission is by reading it: its course, its main program and that program's arguments.
import { posix } from "node:path";
import type { CourseName } from "../../../players/courses.ts";
import { UsageError } from "../../failure.ts";
import { findDictionaries, findWorkingFolder } from "./dictionary.ts";
import type { Folder } from "./folder.ts";
import { canStart, isTest, readSources, usedSources } from "./sources.ts";
import type { Source, Submission } from "./submission.ts";

interface Assignment {
  readonly course: CourseName;
  /** The code by which the student's class or functions are known. */
  readonly work: readonly RegExp[];
  /** The course hands out its main program, so that is none of the student's work. */
  readonly handsOutMain?: boolean;
}

const ASSIGNMENTS: readonly Assignment[] = [
  { course: "duke", work: [/^def (getNewWordList|createTemplate|processUserGuessClever)\b/m] },
  { course: "texas-hard", work: [/\bclass\s+HangmanManager\b/, /\bvoid\s+prepForRound\b/], handsOutMain: true },
  { course: "washington", work: [/\bclass\s+HangmanManager\b/, /\bint\s+record\s*\(/], handsOutMain: true },
  { course: "berkeley", work: [/\bclass\s+EvilChooser\b/], handsOutMain: true },
  {
    course: "byu",
    work: [
      /\bclass\s+EvilHangmanGame\b|\bimplements\s+IEvilHangmanGame\b/,
      /\bgetGuessedLetters\b|\bstartGame\s*\(\s*File\b/,
    ],
  },
];

/** For a submission without those names. */
const OTHER_SIGNS: readonly (readonly [CourseName, RegExp])[] = [
  ["duke", /\(d\)ebug or \(p\)lay/i],
  ["roanoke", /\bdef compute_word_family\b/],
];

const READS_INPUT = /input\s*\(|stdin|System\.(in|console)|\b(cin|scanf(_s)?|getchar|getline|readline|prompt|StdIn)\b/i;
const EVIL = /evil|clever|cheat/i;

export interface FindOptions {
  readonly course?: CourseName | undefined;
  /** The source to start, if the user chose one. */
  readonly main?: string | undefined;
}

export function findSubmission(folder: Folder, options: FindOptions = {}): Submission {
  const all = readSources(folder);
  const used = usedSources(all);
  const chosen = all.find(({ path }) => path === options.main);
  const { assignment, work } = findWork(chosen ? used(chosen) : all, options.course) ?? {};
  const main = assignment?.handsOutMain ? undefined : (chosen ?? findMain(all, used, work));
  const start = main ?? work;
  if (!start) throw new UsageError(whyNoProgram(folder, all));

  const sources = work ? used(start, work) : used(start);
  const workingFolder = findWorkingFolder(folder, sources, start);
  return {
    language: sources.some(({ language }) => language === "c++") ? "c++" : start.language,
    sources,
    course: options.course ?? recogniseCourse(sources),
    work,
    main,
    needsMain: !assignment?.handsOutMain,
    arguments: main ? findArguments(main) : [],
    workingFolder,
    ...findDictionaries(folder, sources, workingFolder),
  };
}

export function recogniseCourse(sources: readonly Source[]): CourseName | undefined {
  const sign = OTHER_SIGNS.find(([, pattern]) => sources.some(({ text }) => pattern.test(text)));
  return findWork(sources, undefined)?.assignment.course ?? sign?.[0];
}

/** Of several copies, such as a backup or the starter code, the longest is taken for the finished one. */
function findWork(sources: readonly Source[], course: CourseName | undefined) {
  const school = (name: string) => name.split("-")[0];
  for (const assignment of ASSIGNMENTS) {
    if (course && school(course) !== school(assignment.course)) continue;
    const language = assignment.course === "duke" ? "python" : "java";
    const copies = sources.filter(
      (each) => each.language === language && assignment.work.every((sign) => sign.test(each.code)),
    );
    const work = best(copies, (each) => [!isTest(each), !isLeftOver(each), each.code.length]);
    if (work) return { assignment, work };
  }
  return undefined;
}

function findMain(all: readonly Source[], used: (start: Source) => Source[], work: Source | undefined) {
  const programs = all
    .filter(canStart)
    .map((main) => ({ main, sources: used(main) }))
    .filter(({ main, sources }) => !work || (sources.includes(work) && !isTest(main) && readsInput(sources)))
    .filter(({ main, sources }) => main.language !== "node" || readsInput(sources));
  return best(programs, ({ main, sources }) => [
    readsInput(sources),
    !isTest(main),
    sources.some(({ text }) => /guess|hangman/i.test(text)),
    !isLeftOver(main),
    !programs.some(
      (other) =>
        other.main !== main && other.sources.includes(main) && !sources.includes(other.main) && !isTest(other.main),
    ),
    // An honest game from an earlier assignment often lies beside the evil one.
    sources.some(({ path, code }) => EVIL.test(posix.basename(path)) || /famil|partition/i.test(code)),
    EVIL.test(posix.basename(main.path)),
    sources.reduce((size, { code }) => size + code.length, 0),
  ])?.main;
}

const readsInput = (sources: readonly Source[]) =>
  sources.some(({ code, text }) => READS_INPUT.test(code) || /\/dev\/stdin|readline|readSync\(0/.test(text));
const isLeftOver = ({ path }: Source) => /(^|[^a-z])(old|backup|bak|copy|starter|skeleton|draft)([^a-z]|$)/i.test(path);

/** The item with the highest marks. An earlier mark outweighs all later ones. */
function best<Item>(items: readonly Item[], marks: (item: Item) => (boolean | number)[]): Item | undefined {
  const marked = items.map((item) => ({ item, marks: marks(item).map(Number) }));
  return marked.sort((a, b) => b.marks.map((mark, i) => mark - a.marks[i]!).find(Boolean) ?? 0)[0]?.item;
}

const USUAL_ARGUMENTS = ["{words}", "{length}", "{misses}"];
const FIRST_ARGUMENT = { java: 0, python: 1, c: 1, "c++": 1, node: 2 };

/** Each argument that the program reads is known by the statement that reads it, or else by the usual order. */
function findArguments({ language, code }: Source): string[] {
  const array = language === "java" ? (/\bmain\s*\([^)]*?(\w+)[\s[\]]*\)/.exec(code)?.[1] ?? "args") : "argv";
  const found: string[] = [];
  for (const usual of USUAL_ARGUMENTS) {
    const use = new RegExp(`\\b${array}\\s*\\[\\s*${found.length + FIRST_ARGUMENT[language]}\\s*\\]`);
    const asSwitch = new RegExp(
      `${use.source}\\s*([=!]=|\\.equals)|(equals\\w*|cmp)\\(\\s*${use.source}|seed|debug`,
      "i",
    );
    const statements = code.split(/[;\n]/).filter((statement) => use.test(statement));
    const value = statements.find((statement) => !asSwitch.test(statement));
    if (value === undefined) break;
    const name = value.slice(0, value.search(use)).replace(/\w+\.length|\blen\(/g, "");
    const isNumber = /\bint\b|parseInt|Integer|Number|atoi|stoi|strtol/.test(name);
    if (name.includes(`${array}[`)) found.push(usual);
    else if (/len|size|letters/i.test(name) && isNumber) found.push("{length}");
    else if (/guess|miss|tries|lives|attempt|wrong/i.test(name) && isNumber) found.push("{misses}");
    else found.push(/file|dict|path|open/i.test(name) && !isNumber ? "{words}" : usual);
  }
  return found;
}

function whyNoProgram({ files }: Folder, sources: readonly Source[]): string {
  const archive = files.find((file) => /\.(zip|tar|tgz|gz|7z|rar)$/i.test(file));
  if (sources.length > 0) return "no main program was found, and no course's class or functions";
  if (archive) return `no source was found; unpack ${JSON.stringify(archive)} first`;
  return "no source in Python, Java, C, C++ or JavaScript was found; for any other program, give the command that runs it: check -- ./hangman";
}
