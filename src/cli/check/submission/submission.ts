// This folder turns a student's folder into something that can be run. It judges nothing.
//
//   const found = findSubmission(folder);             // reads only: the program, its course and its dictionary
//   const built = await build(found, scratchFolder);  // copies it, and compiles the copy
import type { CourseName } from "../../../players/courses.ts";

export type Language = "python" | "java" | "c" | "c++" | "node";

export interface Source {
  /** From the submission's folder, with forward slashes on every system. */
  readonly path: string;
  /** With its comments taken out. */
  readonly text: string;
}

/** What can be told by reading a submission. Every path is from its folder. */
export interface Submission {
  readonly language: Language;
  /** The student's work in that language, without unit tests or other projects that lie beside it. */
  readonly sources: readonly Source[];
  /** Undefined if no course was named or recognised. */
  readonly course: CourseName | undefined;
  /** The source that holds the class or the functions that the course asks for. */
  readonly work: Source | undefined;
  /** The source that starts the game. A submission that is only a class has none. */
  readonly main: Source | undefined;
  /** Where the program expects to be started. */
  readonly workingFolder: string;
  /** The paths, from the working folder, at which it may open its dictionary. The likeliest is first. */
  readonly dictionaries: readonly string[];
}

export interface BuiltSubmission extends Submission {
  /** The absolute path of the built copy. Programs that may write run in further copies of it. */
  readonly folder: string;
  /** The absolute path of an empty folder for a driver's own files. It is removed with the copy. */
  readonly driverFolder: string;
  /** The command that built it, if it needed one. */
  readonly build: readonly string[] | undefined;
  /** What starts its language's programs: `["python3"]`, `["java", "-cp", CLASSES]`. Empty for C and C++. */
  readonly interpreter: readonly string[];
  /** For Java, the absolute paths of the compiled classes and of the submission's jars. */
  readonly classPath: readonly string[];
  /** Starts the main program in the working folder. */
  readonly command: readonly string[] | undefined;
}
