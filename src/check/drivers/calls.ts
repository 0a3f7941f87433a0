// A call of a student's function or method, and what came of it. A driver makes the call and knows nothing of hangman.

/** `file` stands for the path of a file that holds these words. */
export type Argument = string | number | boolean | readonly string[] | { readonly file: readonly string[] };

export interface Call {
  /** A function, a method of the latest object, or `new` and a class. */
  readonly name: string;
  readonly args: readonly Argument[];
  /** The lines that it gets if it asks for input. */
  readonly typed?: readonly string[];
  /** The form that this call had in an earlier term, which is tried if there is no function of this form. */
  readonly fallback?: Call;
}

export type Outcome =
  | { readonly is: "returned"; readonly value: unknown }
  /** `types` holds the names of the exception's class and of those that it extends. */
  | { readonly is: "threw"; readonly types: readonly string[]; readonly text: string }
  | { readonly is: "absent" | "exit" | "hang" | "flood" };

export type Driver = (call: Call) => Promise<Outcome>;

export const call = (name: string, ...args: Argument[]): Call => ({ name, args });

const LONGEST_VALUE = 200;

export function valueText(value: unknown): string {
  const text = Array.isArray(value) ? `[${value.map(valueText).join(", ")}]` : JSON.stringify(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

export function callText({ name, args, typed }: Call): string {
  const texts = args.map((each) => (typeof each === "object" && "file" in each ? "dictionary" : valueText(each)));
  return `${name}(${texts.join(", ")})${typed ? `, given the input ${typed.map(valueText).join(" and then ")},` : ""}`;
}

const ENDS = {
  absent: "could not be called",
  exit: "ended the whole program",
  hang: "did not return",
  flood: "printed without end",
};

/** Words that follow the call in a sentence. */
export function outcomeText(outcome: Outcome): string {
  if (outcome.is === "returned")
    return outcome.value === null ? "returned nothing" : `returned ${valueText(outcome.value)}`;
  return outcome.is === "threw" ? `threw ${outcome.text}` : ENDS[outcome.is];
}
