// Many courses set this assignment. All keep a largest family, and they differ in the ties.
import { bitCount } from "../words/word-table.ts";

/** As much of a family as a course's rule looks at. */
export interface Candidate {
  readonly size: number;
  /** Where it shows the letter: bit 0 is the first place. */
  readonly mask: number;
}

/** The families that a course allows, of those given in greedy order, and in that order. The first guess is turn 1. */
export type CourseRule = <Family extends Candidate>(families: readonly Family[], turn: number) => Family[];

export interface Course {
  readonly name: string;
  /** What it allows, to follow "keeps". */
  readonly description: string;
  readonly allows: CourseRule;
}

const largest: CourseRule = (families) => families.filter(({ size }) => size === families[0]!.size);

const mostBlanks: CourseRule = (families, turn) =>
  largest(families, turn).filter(({ mask }) => bitCount(mask) === bitCount(families[0]!.mask));

const smallestPattern: CourseRule = (families, turn) => [
  largest(families, turn).reduce((best, each) => {
    const differing = best.mask ^ each.mask;
    return best.mask & differing & -differing ? each : best;
  }),
];

const rightmostLetter: CourseRule = (families, turn) => [
  mostBlanks(families, turn).reduce((best, each) => (each.mask >>> 0 > best.mask >>> 0 ? each : best)),
];

const first: CourseRule = (families) => families.slice(0, 1);

function secondOnEvery(turns: number): CourseRule {
  return (families, turn) => (turn % turns === 0 && families.length > 1 ? families.slice(1, 2) : families.slice(0, 1));
}

const ANY_LARGEST = "any largest family";
const BY_PATTERN = "the largest family; of equals, the smaller pattern, with a blank before any letter";
const BY_BLANKS = "the largest family; of equals, that with most blanks";
const HARDEST = `${BY_BLANKS}, then the smaller pattern`;

export const COURSES = [
  { name: "duke", description: BY_BLANKS, allows: mostBlanks },
  { name: "roanoke", description: ANY_LARGEST, allows: largest },
  { name: "stanford", description: ANY_LARGEST, allows: largest },
  { name: "washington", description: BY_PATTERN, allows: smallestPattern },
  { name: "berkeley", description: BY_PATTERN, allows: smallestPattern },
  { name: "byu", description: `${BY_BLANKS}, then that with the rightmost letters`, allows: rightmostLetter },
  { name: "texas-hard", description: HARDEST, allows: first },
  { name: "texas-medium", description: `${HARDEST}; but the second such on every 4th guess`, allows: secondOnEvery(4) },
  { name: "texas-easy", description: `${HARDEST}; but the second such on every 2nd guess`, allows: secondOnEvery(2) },
] as const satisfies readonly Course[];

export type CourseName = (typeof COURSES)[number]["name"];
