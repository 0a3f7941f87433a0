import { COURSES, type Course, type CourseName } from "../players/courses.ts";

/** A way to end a game that the rule does not allow, but that is no mistake in this course. It gets a remark. */
export type Liberty = "endsAtOneWord" | "takesAnyLastMiss";

/** How a course's programs are run. `{words}`, `{length}` and `{misses}` are filled in for each game. */
export interface Preset {
  /** The names under which its programs open their dictionary, the commonest first. */
  readonly dictionaries: readonly string[];
  /** The answers before the first guess, for a program whose questions cannot be read. */
  readonly setup: readonly string[];
  /** The answer to a question for the level of difficulty by number. */
  readonly difficulty?: string;
  /** The misses that this setup gives, where it does not name them. */
  readonly misses?: number;
  /** What follows the command. */
  readonly arguments?: readonly string[];
  readonly liberty?: Liberty;
}

// Where a course hands out the main program, students switch it between the dictionaries that come with it.
const texas = (difficulty: string): Preset => ({
  dictionaries: ["dictionary.txt", "smallDictionary.txt", "Dictionary.txt"],
  setup: ["{length}", "{misses}", difficulty],
  difficulty,
});

export const PRESETS: Readonly<Record<CourseName, Preset>> = {
  duke: { dictionaries: ["lowerwords.txt"], setup: ["p", "{length}", "h"], misses: 8 },
  roanoke: { dictionaries: ["words.txt"], setup: ["{words}", "{length}"], liberty: "endsAtOneWord" },
  stanford: { dictionaries: ["dictionary.txt"], setup: ["{length}", "{misses}", "n"], liberty: "takesAnyLastMiss" },
  washington: { dictionaries: ["dictionary.txt", "dictionary2.txt"], setup: ["{length}", "{misses}"] },
  berkeley: {
    dictionaries: ["dictionary.txt", "data/example.txt", "data/sorted_scrabble.txt"],
    setup: ["{length}", "{misses}"],
  },
  byu: { dictionaries: ["dictionary.txt"], setup: [], arguments: ["{words}", "{length}", "{misses}"] },
  "texas-hard": texas("3"),
  "texas-medium": texas("2"),
  "texas-easy": texas("1"),
};

export const courseNamed = (name: CourseName): Course => COURSES.find((course) => course.name === name)!;

/** A program of no known course is held to this one, whose rule is what all share: any largest family. */
export const DEFAULT_COURSE: CourseName = "stanford";

/** For a program that is told its misses. No game has this length, so answers in the wrong order cannot pass. */
export const DEFAULT_MISSES = 7;
