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

/** What a program printed after a line of input, and what it did then. */
export interface Reply {
  readonly text: string;
  readonly state: "waiting" | "exited" | "crash" | "hang" | "flood";
  /** The state was inferred from silence, so a slow moment may have been mistaken for it. */
  readonly isTimed?: boolean;
}

export interface Transcript {
  /** What it printed before each answer of the setup. */
  readonly questions: readonly Reply[];
  /** What it printed after the setup, then after each guess. */
  readonly replies: readonly Reply[];
  /** The dictionary that it is known to have opened. */
  readonly opened?: string | undefined;
  /** Words that stood in the dictionary before the game's own. */
  readonly padding?: readonly string[];
}

/** How long to wait for a program that has fallen silent. */
export type Patience = "little" | "usual" | "great";

export interface Program {
  /** How many games it can play at once. */
  readonly lanes: number;
  /** Types the guesses, until they run out, the program stops, or its replies are enough. */
  play(game: Case, isEnough: (replies: readonly Reply[]) => boolean, patience: Patience): Promise<Transcript>;
}

export function isFailure(state: Reply["state"]): state is "crash" | "hang" | "flood" {
  return state !== "waiting" && state !== "exited";
}

/** Tries the items a few at a time, and gives the result of the earliest that has one. */
export async function firstResult<Item, Result>(
  items: readonly Item[],
  lanes: number,
  attempt: (item: Item) => Promise<Result | undefined>,
): Promise<Result | undefined> {
  const results: (Result | undefined)[] = [];
  const found = () => results.find((result) => result !== undefined);
  let next = 0;
  const lane = async () => {
    while (next < items.length && found() === undefined) {
      const index = next++;
      results[index] = await attempt(items[index]!);
    }
  };
  await Promise.all(Array.from({ length: lanes }, lane));
  return found();
}
