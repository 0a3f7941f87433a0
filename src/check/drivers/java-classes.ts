// The classes that Washington, Texas, Berkeley and BYU ask for.
import { wordsInPlay } from "../answers.ts";
import type { Case } from "../program.ts";
import { type Call, call } from "./calls.ts";
import {
  type Contract,
  type Example,
  type Expectation,
  inAnyOrder,
  MISSES,
  type Moment,
  returns,
  returnsSuch,
  throws,
  timesShown,
} from "./contract.ts";
import { patternIn } from "./play.ts";

const WORDS = ["cable", "moist"];
const ABSENT_LENGTH = 9;
/** For the smallest length that is allowed, which a refusal that is off by one would take in. */
const IS_ACCEPTED = returnsSuch("a new object", () => true);

const getter = (name: string, expectation: Expectation): Expectation => ({ call: call(name), ...expectation });

/** It is asked for only at the end, since a class may settle on the word that it names. */
function secretWord(name: string) {
  return ({ game, isLast }: Moment): Expectation | undefined => {
    const words = game.pool.words();
    const isLeft = (value: unknown) => words.some((word) => word === value);
    return isLast ? getter(name, returnsSuch(`one of the words left: ${words.join(", ")}`, isLeft)) : undefined;
  };
}

function startsBlank(name: string, ...after: Call[]): Example[] {
  return [{ after, call: call(name), ...returnsSuch("five blanks", (value) => patternIn(value, 5) === "_____") }];
}

const newManager = (words: readonly string[], length: number, misses: number) =>
  call("new HangmanManager", words, length, misses);

export const WASHINGTON: Contract = {
  course: "washington",
  chooser: "record",
  start: ({ words, length }) => [newManager(words, length, MISSES)],
  guess: ({ letter }) => call("record", letter),
  pattern: call("pattern"),
  probes: {
    "record returns how often the letter is shown": timesShown,
    "words returns the words that are left": ({ game }) => getter("words", returns(game.pool.words(), inAnyOrder)),
    "guessesLeft counts the misses": ({ game }) => getter("guessesLeft", returns(game.missesLeft)),
    "guesses returns the letters guessed": ({ game }) => getter("guesses", returns(game.guessed, inAnyOrder)),
  },
  examples: {
    "pattern is blank before the first guess": startsBlank("pattern", newManager(WORDS, 5, MISSES)),
    "the constructor refuses a length below 1 and misses below 0": [
      { call: newManager(WORDS, 0, MISSES), ...throws("IllegalArgumentException") },
      { call: newManager(WORDS, 5, -1), ...throws("IllegalArgumentException") },
      { call: newManager(["a"], 1, MISSES), ...IS_ACCEPTED },
    ],
    "pattern and record refuse when there is no word": [call("pattern"), call("record", "a")].map((each) => ({
      after: [newManager(WORDS, ABSENT_LENGTH, MISSES)],
      call: each,
      ...throws("IllegalStateException"),
    })),
    "record refuses a repeated letter, and a guess after the last miss": [
      ...[MISSES, 2].map((misses) => ({
        after: [newManager(WORDS, 5, misses), call("record", "z")],
        call: call("record", "z"),
        ...throws("IllegalArgumentException"),
      })),
      {
        after: [newManager(WORDS, 5, 1), call("record", "z")],
        call: call("record", "a"),
        ...throws("IllegalStateException"),
      },
    ],
  },
};

/** Earlier terms numbered the difficulties from 1, and had no argument for debugging. */
const DIFFICULTIES = ["EASY", "MEDIUM", "HARD"] as const;

function texasRound(difficulty: (typeof DIFFICULTIES)[number]) {
  return ({ words, length }: Pick<Case, "words" | "length">): [Call, Call] => [
    { ...call("new HangmanManager", words, false), fallback: call("new HangmanManager", words) },
    {
      ...call("prepForRound", length, MISSES, difficulty),
      fallback: call("prepForRound", length, MISSES, DIFFICULTIES.indexOf(difficulty) + 1),
    },
  ];
}

const EASY_CHECK = "at EASY, every 2nd guess gets the second hardest family";
const lettersOf = (text: unknown) => String(text).match(/[a-z]/g);
const sortedEntries = (map: unknown) => Object.entries(map ?? {}).sort();

export const TEXAS: Contract = {
  course: "texas-hard",
  chooser: "makeGuess",
  start: texasRound("HARD"),
  guess: ({ letter }) => call("makeGuess", letter),
  pattern: call("getPattern"),
  probes: {
    "makeGuess returns the size of each family"({ turn }) {
      const sizes = turn?.families.map(({ pattern, size }) => [pattern.replaceAll("_", "-"), size]);
      return sizes && returns(Object.fromEntries(sizes), sortedEntries);
    },
    "numWords counts the dictionary's words of a length": ({ testCase }) => ({
      call: call("numWords", testCase.length),
      ...returns(wordsInPlay(testCase).length),
    }),
    "numWordsCurrent counts the words that are left": ({ game }) => getter("numWordsCurrent", returns(game.pool.size)),
    "getGuessesLeft counts the misses": ({ game }) => getter("getGuessesLeft", returns(game.missesLeft)),
    "getGuessesMade lists the guesses in alphabetical order": ({ game }) =>
      getter("getGuessesMade", returns(`[${game.guessed.toSorted().join(", ")}]`, lettersOf)),
    "alreadyGuessed knows the letters guessed"({ testCase, game }) {
      const letter = testCase.guesses[0]!;
      return { call: call("alreadyGuessed", letter), ...returns(game.guessed.includes(letter)) };
    },
    "getSecretWord names a word that is left": secretWord("getSecretWord"),
  },
  examples: {
    "getPattern is blank before the first guess": startsBlank(
      "getPattern",
      ...texasRound("HARD")({ words: WORDS, length: 5 }),
    ),
  },
  variants: [
    {
      check: "at MEDIUM, every 4th guess gets the second hardest family",
      course: "texas-medium",
      start: texasRound("MEDIUM"),
    },
    { check: EASY_CHECK, course: "texas-easy", start: texasRound("EASY") },
    {
      check: "prepForRound starts a second round afresh",
      needs: EASY_CHECK,
      course: "texas-easy",
      start(testCase) {
        const [create, prepare] = texasRound("EASY")(testCase);
        return [create, prepare, call("makeGuess", testCase.guesses[0]!), prepare];
      },
    },
  ],
};

const newChooser = (words: readonly string[], length: number) => call("new EvilChooser", length, { file: words });

export const BERKELEY: Contract = {
  course: "berkeley",
  chooser: "makeGuess",
  start: ({ words, length }) => [newChooser(words, length)],
  guess: ({ letter }) => call("makeGuess", letter),
  pattern: call("getPattern"),
  probes: {
    "makeGuess returns how often the letter is shown": timesShown,
    "getWord names a word that is left": secretWord("getWord"),
  },
  examples: {
    "getPattern is blank before the first guess": startsBlank("getPattern", newChooser(WORDS, 5)),
    "the constructor refuses a length below 1, and one that no word has": [
      { call: newChooser(WORDS, -1), ...throws("IllegalArgumentException") },
      { call: newChooser(WORDS, ABSENT_LENGTH), ...throws("IllegalStateException") },
      { call: newChooser(["a"], 1), ...IS_ACCEPTED },
    ],
  },
};

const NEW_GAME = call("new EvilHangmanGame");
const startGame = (words: readonly string[], length: number) => call("startGame", { file: words }, length);
const repeated = (letter: string) => ({
  after: [NEW_GAME, startGame(WORDS, 5), call("makeGuess", "z")],
  call: call("makeGuess", letter),
  ...throws("GuessAlreadyMadeException"),
});

/** The interface of the earlier terms. */
export const EARLY_BYU: Contract = {
  course: "byu",
  chooser: "makeGuess",
  start: ({ words, length }) => [NEW_GAME, startGame(words, length)],
  guess: ({ letter }) => call("makeGuess", letter),
  pattern: (words, { families }) =>
    families.find(({ pool }) => Array.isArray(words) && pool.words().some((word) => words.includes(word)))?.pattern,
  probes: {
    "makeGuess returns the words that are left": ({ game, turn }) => turn && returns(game.pool.words(), inAnyOrder),
  },
  examples: { "makeGuess refuses a repeated letter": [repeated("z")] },
};

export const BYU: Contract = {
  ...EARLY_BYU,
  probes: {
    ...EARLY_BYU.probes,
    "getGuessedLetters returns the letters guessed": ({ game }) =>
      getter("getGuessedLetters", returns(game.guessed, inAnyOrder)),
  },
  examples: {
    "makeGuess refuses a repeated letter, in either case": [repeated("z"), repeated("Z")],
    "startGame refuses a dictionary with no word of the length": [
      startGame([], 5),
      startGame(WORDS, ABSENT_LENGTH),
    ].map((each) => ({ after: [NEW_GAME], call: each, ...throws("EmptyDictionaryException") })),
  },
  variants: [
    {
      check: "startGame starts a second game afresh",
      course: "byu",
      start: ({ words, length, guesses }) => [
        NEW_GAME,
        startGame(WORDS, 5),
        call("makeGuess", guesses[0]!),
        startGame(words, length),
      ],
    },
  ],
};
