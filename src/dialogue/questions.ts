import { ranges } from "../basics/text.ts";
import { type Difficulty, FIXED_MISSES } from "../players/difficulty.ts";
import { checkLength } from "../words/word-list.ts";
import { askUntil, InvalidAnswer, type Io, needIo, readChoice } from "./io.ts";

export const MODE_QUESTION = "Which mode do you want: (d)ebug or (p)lay: ";

/** Returns true for debug mode. A mistyped answer is asked again, so that it does not choose the mode by accident. */
export async function askForDebugMode(io: Io): Promise<boolean> {
  const read = (typed: string) => readChoice(typed, ["debug", "play"], "please answer d or p");
  return (await askUntil(io, MODE_QUESTION, read)) === "debug";
}

export function askForLength(io: Io, lengths: readonly number[]): Promise<number> {
  return askUntil(io, "How many letters in the word you'll guess: ", (typed) => {
    if (!/^\d{1,9}$/.test(typed))
      throw new InvalidAnswer(`please answer with a number; the lengths are ${ranges(lengths)}`);
    checkLength(Number(typed), lengths);
    return Number(typed);
  });
}

export function askForDifficulty(io: Io, offersFair: boolean): Promise<Exclude<Difficulty, "even">> {
  needIo(io);
  io.say(`How many misses do you want? Hard has ${FIXED_MISSES.hard} and Easy has ${FIXED_MISSES.easy}`);
  if (offersFair) io.say("or (f)air: just enough misses for perfect play to win", "tip");
  return askUntil(io, "(h)ard or (e)asy> ", (typed) =>
    offersFair
      ? readChoice(typed, ["hard", "easy", "fair"], "please answer h, e or f")
      : readChoice(typed, ["hard", "easy"], "please answer h or e"),
  );
}

export function askForGuess(io: Io, read: (typed: string) => string, hint?: () => string): Promise<string> {
  return askUntil(io, "letter> ", (typed) => {
    if (!hint || typed !== "?") return read(typed);
    io.say(hint(), "hint");
    return undefined;
  });
}
