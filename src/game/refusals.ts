import { HangmanError, refusalsOf } from "../basics/error.ts";
import { counted, printable, quoted } from "../basics/text.ts";

/** Why a game cannot be started, a guess cannot be played, or a record cannot be opened. */
export const GAME_REFUSALS = {
  "misses-out-of-range": ({ most }: { most: number }) =>
    new HangmanError("bad-misses", `the misses must be a whole number from 1 to ${most}`),
  "already-won": () => new HangmanError("game-over", "the game is already won"),
  "already-lost": () => new HangmanError("game-over", "the game is already lost"),

  "already-guessed": (_: { letter: string }) => new HangmanError("repeated-letter", "you already guessed that"),
  "not-one-letter": () => new HangmanError("bad-letter", "a guess is one letter"),
  "not-in-alphabet": ({ typed }: { typed: string }) =>
    new HangmanError("bad-letter", `${quoted(typed)} is not a letter of the word list's alphabet`),

  "word-has-other-length": ({ typed, length }: { typed: string; length: number }) =>
    unfitWord(typed, `guess one letter, or the whole word of ${counted(length, "letter")}`),
  "word-misplaces-letter": ({ typed, letter }: { typed: string; letter: string }) =>
    unfitWord(typed, `${letter} is just where it is shown`),
  "word-has-missed-letter": ({ typed, letter }: { typed: string; letter: string }) =>
    unfitWord(typed, `there is no ${letter} in the word`),

  "not-a-record": () => new HangmanError("bad-record", "this is not a game record"),
  "record-too-new": ({ version }: { version: number }) =>
    new HangmanError("newer-record", `the record is of a newer version (${version}); update evil-hangman to open it`),
  "record-not-json": () => damagedRecord("it is not complete JSON"),
  "record-has-bad-field": ({ field }: { field: string }) => damagedRecord(`${field} is missing or wrong`),
  "record-lacks-moves": () => damagedRecord("it has fewer moves than were given"),
  "record-repeats-letter": () => damagedRecord("a letter is guessed twice"),
  "record-has-impossible-answer": ({ pattern, letter, move }: { pattern: string; letter: string; move: number }) =>
    damagedRecord(`no word fits ${quoted(pattern)}, the answer to ${letter} at move ${move}`),
  "record-breaks-rules": () => damagedRecord("its game breaks the rules"),

  "record-needs-list": ({ name }: { name: string }) =>
    new HangmanError("other-word-list", `the game needs its word list, ${quoted(name)}`),
  "record-list-changed": ({ name }: { name: string }) =>
    otherList(name, "its words have changed, or are read another way"),
  "record-list-differs": ({ name, given }: { name: string; given: string }) => otherList(name, `this is ${given}`),
};

export const gameRefusal = /* @__PURE__ */ refusalsOf(GAME_REFUSALS);

export function damagedRecord(cause: string): HangmanError {
  return new HangmanError("bad-record", `the record is damaged: ${cause}`);
}

function unfitWord(typed: string, cause: string): HangmanError {
  return new HangmanError("bad-word", `${quoted(typed)} does not fit: ${cause}`);
}

function otherList(name: string, cause: string): HangmanError {
  return new HangmanError("other-word-list", printable(`the game was played on another word list, ${name} (${cause})`));
}
