// The functions of Duke's Clever Hangman. What the whole program prints is checked by playing it.
import { ALPHABET } from "../answers.ts";
import { type Call, call } from "./calls.ts";
import { type Contract, type Example, inAnyOrder, returns, returnsSuch } from "./contract.ts";

const part = (value: unknown, index: number): unknown => (Array.isArray(value) ? value[index] : undefined);

function asking(asker: Call, typed: string[], wanted: unknown): Example {
  return { call: { ...asker, typed }, ...returns(wanted) };
}

export const DUKE: Contract = {
  course: "duke",
  chooser: "getNewWordList",
  start: () => [],
  guess({ testCase, before, letter }) {
    // The words go in the order of the file, since a missing tie rule shows only in some orders.
    const left = before.pool.words();
    const args = [before.pattern, letter, testCase.words.filter((word) => left.includes(word))];
    return { ...call("getNewWordList", ...args, false), fallback: call("getNewWordList", ...args) };
  },
  pattern: (returned) => part(returned, 0),
  probes: {
    "getNewWordList returns the words of its template": ({ game, turn }) =>
      turn && returns([game.pattern, game.pool.words()], (pair) => inAnyOrder(part(pair, 1))),

    "createTemplate adds the letter in all of its places"({ turn }) {
      if (!turn) return undefined;
      // The last family is the one that is least like the template so far.
      const { pattern, pool } = turn.families.at(-1)!;
      return { call: call("createTemplate", turn.before.pattern, turn.letter, pool.words()[0]!), ...returns(pattern) };
    },

    "processUserGuessClever counts a miss, and says whether the guess was right": ({ game, turn }) =>
      turn && {
        call: call("processUserGuessClever", turn.letter, [...game.pattern], turn.before.missesLeft),
        ...returns([game.missesLeft, game.pattern.includes(turn.letter)]),
      },

    "createDisplayString shows the letters not yet guessed, the misses left and the word"({ game }) {
      const { guessed, missesLeft, pattern, status } = game;
      if (status !== "playing") return undefined;
      const parts = [ALPHABET.filter((letter) => !guessed.includes(letter)).join(""), String(missesLeft), pattern];
      const isRight = (text: unknown) => parts.every((each) => String(text).replace(/\W/g, "").includes(each));
      return {
        call: call("createDisplayString", guessed, missesLeft, [...pattern]),
        ...returnsSuch(`a text that shows ${parts.join(", ")}`, isRight),
      };
    },
  },
  examples: {
    "handleUserInputDebugMode tells debug from play": [
      asking(call("handleUserInputDebugMode"), ["d"], true),
      asking(call("handleUserInputDebugMode"), ["p"], false),
    ],
    "handleUserInputWordLength returns the length as a number": [asking(call("handleUserInputWordLength"), ["6"], 6)],
    "handleUserInputDifficulty gives 8 misses or 12": [
      asking(call("handleUserInputDifficulty"), ["h"], 8),
      asking(call("handleUserInputDifficulty"), ["e"], 12),
    ],
    "handleUserInputLetterGuess asks until the letter is new": [
      asking(call("handleUserInputLetterGuess", ["a"], "_ _ _"), ["c"], "c"),
      asking(call("handleUserInputLetterGuess", ["a", "b"], "_ _ _"), ["b", "a", "c"], "c"),
    ],
  },
};
