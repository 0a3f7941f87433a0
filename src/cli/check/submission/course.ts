// Which course a submission is for, as told by the names in its source.
import type { CourseName } from "../../../players/courses.ts";
import type { Source } from "./submission.ts";

export interface Assignment {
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

export function recogniseCourse(sources: readonly Source[]): CourseName | undefined {
  const sign = OTHER_SIGNS.find(([, pattern]) => sources.some(({ text }) => pattern.test(text)));
  return findAssignment(sources, undefined)?.course ?? sign?.[0];
}

/** The assignment whose class or functions are here, with every source that holds them. A named course rules out others. */
export function findAssignment(sources: readonly Source[], course: CourseName | undefined) {
  const school = (name: string) => name.split("-")[0];
  return ASSIGNMENTS.filter((each) => !course || school(course) === school(each.course))
    .map((assignment) => {
      const language = assignment.course === "duke" ? "python" : "java";
      const isWork = (each: Source) =>
        each.language === language && assignment.work.every((sign) => sign.test(each.code));
      return { ...assignment, copies: sources.filter(isWork) };
    })
    .find(({ copies }) => copies.length > 0);
}
