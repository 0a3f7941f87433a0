import { HangmanError } from "../basics/error.ts";

/**
 * What a line is, for an output that wants to dress it. Two kinds are no part of the handout's dialogue:
 * a `notice` is about the run, and a `tip` mentions an extra.
 */
export type Tone = "debug" | "miss" | "refusal" | "hint" | "notice" | "tip";

/** The input and output that the dialogue runs over. */
export interface Io {
  /** Shows the prompt and gives the line typed, or undefined at the end of input. */
  ask(prompt: string): Promise<string | undefined> | string | undefined;
  /** Shows text, and ends the line. */
  say(text: string, tone?: Tone): void;
}

/** An answer that cannot be used. */
export class Refusal extends Error {}

/** Asks until `read` takes the answer. Each refusal is told in one line and costs nothing. */
export async function askUntil<Answer>(
  io: Io,
  prompt: string,
  read: (typed: string) => Answer | Promise<Answer>,
): Promise<Answer> {
  for (;;) {
    const typed = await io.ask(prompt);
    if (typed === undefined) throw new HangmanError("end-of-input", "the input ended before the question was answered");
    try {
      return await read(typed.trim());
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof HangmanError)) throw error;
      io.say(error.message, "refusal");
    }
  }
}

/** Reads a choice by its first letter or its whole name. */
export function readChoice<Choice extends string>(typed: string, choices: readonly Choice[], refusal: string): Choice {
  const answer = typed.toLowerCase();
  const choice = choices.find((each) => answer === each || answer === each[0]);
  if (choice === undefined) throw new Refusal(refusal);
  return choice;
}

export function isEndOfInput(error: unknown): boolean {
  return error instanceof HangmanError && error.code === "end-of-input";
}
