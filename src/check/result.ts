// What a check of a submission finds, as plain data. A driver's checks and a whole program's have the same form.

export type FaultKind =
  "impossible" | "family" | "tie" | "misses" | "ending" | "crash" | "hang" | "flood" | "function" | "dialogue";

export interface AnsweredGuess {
  readonly letter: string;
  readonly pattern: string;
}

export interface Fault {
  readonly kind: FaultKind;
  /** What happened, as a whole sentence. */
  readonly message: string;
  /** The likely cause. It is empty unless a known mistake reproduces all that the program did. */
  readonly advice: string;
  /** The example's words of the game's length. This list and the next three are empty if the example is no game. */
  readonly words: readonly string[];
  /** All the lines of the example's dictionary. */
  readonly dictionary: readonly string[];
  /** The program's answers. The last is the one that went wrong. */
  readonly moves: readonly AnsweredGuess[];
  /** The patterns that the course allows at the last move. */
  readonly expected: readonly string[];
  /** More of the example, which only the text report shows. */
  readonly details?: FaultDetails;
}

export interface FaultDetails {
  /** The families at the last move. */
  readonly families?: readonly { readonly pattern: string; readonly words: readonly string[] }[];
  /** The end of the dialogue, or the calls that a driver made, each with what came back. */
  readonly dialogue?: readonly { readonly typed?: string | undefined; readonly printed: string }[];
  /** Every line to type to see the fault again. A driver's fault has none. */
  readonly typed?: readonly string[];
  /** The same game does not always go wrong. */
  readonly isFlaky?: boolean;
}

/** One named thing that a submission must do. */
export interface Check {
  readonly name: string;
  readonly status: "pass" | "fail" | "skipped";
  /** Set if it failed. */
  readonly fault?: Fault;
  /** Set if it was skipped: why, as a whole sentence. */
  readonly reason?: string;
}

export interface CheckResult {
  readonly checks: readonly Check[];
  /** What a player would find rude, though no handout forbids it. */
  readonly remarks: readonly string[];
}

export const passed = (name: string): Check => ({ name, status: "pass" });
export const failed = (name: string, fault: Fault): Check => ({ name, status: "fail", fault });
export const skipped = (name: string, reason: string): Check => ({ name, status: "skipped", reason });

/** A fault whose example is no game, such as one call of a function. */
export function plainFault(kind: FaultKind, message: string): Fault {
  return { kind, message, advice: "", words: [], dictionary: [], moves: [], expected: [] };
}

/** The fault is in the answer to a guess, which is then the last of its moves. */
export const isWrongChoice = ({ kind }: Fault): boolean => ["impossible", "family", "tie"].includes(kind);

/** The fault shows only once a limit on time or output is reached, so it is played as seldom as possible. */
export const isSlow = ({ kind }: Fault): boolean => kind === "hang" || kind === "flood";

export function verdictOf(checks: readonly Check[]): "pass" | "fail" | "none" {
  if (checks.some(({ status }) => status === "fail")) return "fail";
  return checks.some(({ status }) => status === "pass") ? "pass" : "none";
}

/** A check as `--json` prints it. */
export function checkJson({ fault, ...check }: Check): Check {
  if (!fault) return check;
  const { details: _, ...printed } = fault;
  return { ...check, fault: printed };
}
