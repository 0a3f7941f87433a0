// All that the check knows of a student's program. Whoever can run one passes it in.

/** One game to put to a program. */
export interface Case {
  /** What it tries, as a student would say it. */
  readonly name: string;
  /** The dictionary's lines, in order. Some may have another length. */
  readonly words: readonly string[];
  readonly length: number;
  readonly guesses: readonly string[];
}

export type Failure = "crash" | "hang" | "flood";

/** What a program printed after a line of input, and what it did then. */
export interface Reply {
  readonly text: string;
  readonly state: "waiting" | "exited" | Failure;
  /** The state was inferred from silence, so a slow moment may have been mistaken for it. */
  readonly isTimed?: boolean;
}

/** How long to wait for a program that has fallen silent. */
export type Patience = "little" | "usual" | "great";

/** What a reply is to: the start or an opening question, a guess, or the end of the input. */
export type ReplyStage = "start" | "guess" | "end";

/** One run of a program. */
export interface ProgramRun {
  type(line: string): void;
  /** Waits for its next reply. At the stage `end`, the input is closed first. */
  listen(stage: ReplyStage): Promise<Reply>;
  /** Ends the run. Returns the dictionary that it is known to have opened. */
  close(): string | undefined;
}

export interface Program {
  /** How many games it can play at once. */
  readonly lanes: number;
  /** Its parts may hold `{words}`, `{length}` and `{misses}`. */
  readonly command: readonly string[];
  /** The dictionary's path, which stands for `{words}`. */
  readonly dictionary: string;
  /** Starts it with the case's words as its dictionary. */
  start(testCase: Case, misses: number, patience: Patience): Promise<ProgramRun>;
}

export const FAILURES: Record<Failure, string> = {
  crash: "crashed",
  hang: "stopped answering",
  flood: "printed without end",
};

export function isFailure(state: Reply["state"]): state is Failure {
  return state in FAILURES;
}

/** Fills in an answer of the setup, or a part of the command. */
export function filledIn(text: string, values: { words: string; length: number; misses: number }): string {
  return text.replace(/\{(words|length|misses)\}/g, (_, name: keyof typeof values) => String(values[name]));
}

/** Tries the items a few at a time, and gives the result of the earliest that has one. */
export async function firstResult<Item, Result>(
  items: readonly Item[],
  lanes: number,
  attempt: (item: Item, index: number) => Promise<Result | undefined>,
): Promise<Result | undefined> {
  const results: (Result | undefined)[] = [];
  const found = () => results.find((result) => result !== undefined);
  let next = 0;
  const lane = async () => {
    while (next < items.length && found() === undefined) {
      const index = next++;
      results[index] = await attempt(items[index]!, index);
    }
  };
  await Promise.all(Array.from({ length: lanes }, lane));
  return found();
}
