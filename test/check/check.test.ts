import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { directedCases, randomCases, SPARE_LETTER } from "../../src/check/cases.ts";
import { check } from "../../src/check/check.ts";
import { kindOf, likelyMistake } from "../../src/check/mistakes.ts";
import { firstStage, stageAfter, turnAt } from "../../src/check/rules.ts";
import { COURSES } from "../../src/players/courses.ts";
import { STYLES, student } from "./student.mjs";

const NAMES = COURSES.map(({ name }) => name);
const RUNS = 60;

/** `change` may replace any reply, as a real process might. */
function inMemory(settings, change = (reply) => reply) {
  return {
    lanes: 3,
    async play(game, isEnough, patience) {
      const run = student({ dictionary: game.words, length: game.length, misses: 7, ...settings });
      const replies = [];
      const step = (guess) => {
        try {
          const { value, done } = run.next(guess);
          replies.push(change({ text: value, state: done ? "exited" : "waiting" }, { game, guess, patience }));
        } catch (error) {
          replies.push({ text: String(error), state: "crash" });
        }
      };
      step();
      for (const guess of game.guesses) if (replies.at(-1).state === "waiting" && !isEnough(replies)) step(guess);
      return { questions: [], replies };
    },
  };
}

const checked = (program, name, options = {}) =>
  check(program, { course: COURSES.find((course) => course.name === name), misses: 7, seed: "1", ...options });

const styles = fc.record(
  Object.fromEntries(Object.entries(STYLES).map(([name, all]) => [name, fc.constantFrom(...all)])),
);
const summary = ({ verdict, why, fault, game, transcript }) =>
  JSON.stringify({ verdict, why, deed: fault?.deed, game, replies: transcript?.replies.slice(-3) });

test("every case has words to play, and guesses that are fresh letters", () => {
  fc.assert(
    fc.property(fc.constantFrom(...COURSES), fc.integer({ min: 1, max: 26 }), fc.string(), (course, misses, seed) => {
      for (const { words, length, guesses } of [...directedCases({ course, misses }), ...randomCases(seed, 10)]) {
        expect(words.join(" ")).toMatch(/^[a-z]+( [a-z]+)*$/);
        expect(words.filter((word) => word.length === length).length).toBeGreaterThan(1);
        expect(new Set([...guesses, SPARE_LETTER, "q", "y"]).size).toBe(guesses.length + 3);
      }
    }),
    { numRuns: 30 },
  );
});

describe("right code", () => {
  test.each(NAMES)("passes %s in about 40 games", async (course) => {
    const outcome = await checked(inMemory({ course }), course);
    expect(outcome).toMatchObject({ verdict: "pass", remarks: [] });
    expect(outcome.games).toBeGreaterThanOrEqual(40);
    expect(outcome.games).toBeLessThan(46);
  });

  test("is never accused, whatever its style, its open ties and its misses", async () => {
    const misses = fc.oneof(fc.integer({ min: 1, max: 12 }), fc.constant(26));
    await fc.assert(
      fc.asyncProperty(
        styles,
        fc.constantFrom(...NAMES),
        misses,
        fc.boolean(),
        fc.nat(),
        async (style, course, misses, isKnown, seed) => {
          const options = { misses: isKnown ? misses : undefined, seed: String(seed) };
          const outcome = await checked(inMemory({ course, style, misses }), course, options);
          expect(outcome.verdict, summary(outcome)).not.toBe("fail");
        },
      ),
      { numRuns: RUNS },
    );
  });

  test.each(Object.entries(STYLES).flatMap(([name, [, ...rest]]) => rest.map((value) => [name, value])))(
    "is understood with %s: %j",
    async (name, value) => {
      const outcome = await checked(inMemory({ course: "duke", style: { [name]: value } }), "duke");
      expect(outcome.verdict, summary(outcome)).toBe("pass");
    },
  );

  test("has its misses learned", async () => {
    const outcome = await checked(inMemory({ course: "duke", misses: 11 }), "duke", { misses: undefined });
    expect(outcome).toMatchObject({ verdict: "pass", rules: { misses: 11 } });
  });

  test("gets remarks for rudeness", async () => {
    expect(await checked(inMemory({ course: "duke", mistake: "is rude" }), "duke")).toMatchObject({
      verdict: "pass",
      remarks: ["It counts a capital letter as a miss.", "It counts a repeated guess as a miss."],
    });
  });

  test("may end at one word where the handout says so", async () => {
    const program = inMemory({ course: "roanoke", mistake: "ends at one word" });
    const outcome = await checked(program, "roanoke", { mayEndAtOneWord: true });
    expect(outcome).toMatchObject({ verdict: "pass", remarks: [expect.stringContaining("one word")] });
  });

  test("is not accused for a slow moment that was taken for a hang", async () => {
    const slow = (reply, { guess, patience }) =>
      guess === "a" && patience !== "great" ? { text: "", state: "hang", isTimed: true } : reply;
    expect((await checked(inMemory({ course: "duke" }, slow), "duke")).verdict).toBe("pass");
  });

  test.each(["Would you like a hint? (y/n) ", "Do you want to quit? ", "Careful! Press any key...", "Hit return."])(
    "is not accused for asking in the middle of a game: %s",
    async (question) => {
      for (const atMissesLeft of [1, 2, 4, 6]) {
        const outcome = await checked(inMemory({ course: "duke", aside: { question, atMissesLeft } }), "duke");
        expect(outcome.verdict, summary(outcome)).toBe("unclear");
      }
    },
  );

  test("is given other lengths if it cannot start without them", async () => {
    const fussy = (reply, { game }) =>
      game.words.some((word) => word.length === 8) ? reply : { text: "", state: "crash" };
    expect((await checked(inMemory({ course: "duke" }, fussy), "duke")).verdict).toBe("pass");
  });
});

describe("what cannot be judged", () => {
  test.each([
    ["its own dictionary", { dictionary: ["moist", "cable", "table", "banana"] }, "dictionary"],
    ["other misses than were meant", { misses: 12 }, "misses"],
    ["a blank that is not known", { style: { blank: "é" } }, "setup"],
  ])("%s", async (_, settings, remedy) => {
    const outcome = await checked(inMemory({ course: "duke", ...settings }), "duke");
    expect(outcome.verdict).toBe("unclear");
    expect(outcome.remedies[0]).toBe(remedy);
  });
});

describe("one course's host under another's rule", () => {
  const STRICTER = {
    roanoke: ["stanford", "duke", "washington", "berkeley", "byu", "texas-hard"],
    stanford: ["roanoke", "duke", "washington", "berkeley", "byu", "texas-hard"],
    duke: ["byu", "texas-hard"],
    washington: ["berkeley"],
    berkeley: ["washington"],
  };
  test.each(NAMES)("is caught by %s, unless that allows all it does", async (rule) => {
    for (const course of NAMES) {
      const outcome = await checked(inMemory({ course }), rule);
      const isAllowed = course === rule || STRICTER[rule]?.includes(course);
      expect(outcome.verdict, course).toBe(isAllowed ? "pass" : "fail");
      if (isAllowed) continue;
      expect(outcome.game.words.length, course).toBeLessThanOrEqual(3);
      expect(outcome.games, `${course} is caught by a directed game`).toBeLessThan(36);
    }
  });
});

const MISTAKES = [
  ["has no tie rule", "tie", /first or last/],
  ["misses if it can", "family", /a miss whenever/],
  ["drops the last word", "family", /each word of the file/],
  ["keeps longer words", "impossible", /other lengths/],
  ["keeps words after a miss", "family", /ruled out/],
  ["shows the first place only", "impossible", /some of its places/],
  ["skips the last place", "impossible", /some of its places/],
  ["forgets letters", "impossible", /afresh/],
  ["a hit costs", "misses", /cost nothing/],
  ["a hit gives a miss back", "misses", /cost nothing/],
  ["ends at one word", "ending", /until no blank/],
  ["allows a miss too many", "ending", /once too often/],
  ["plays on after a win", "ending", /last blank/],
  ["names a stale word", "ending", /chose earlier/],
  ["crashes on a loss", "crash", /message/],
];

describe("a mistake", () => {
  test.each(MISTAKES)("%s: is a fault of kind %s", async (mistake, kind, advice) => {
    const outcome = await checked(inMemory({ course: "duke", mistake }), "duke");
    expect(outcome.verdict, summary(outcome)).toBe("fail");
    expect(kindOf(outcome.fault.slip), summary(outcome)).toBe(kind);
    expect(likelyMistake(outcome)).toMatch(advice);
    expect(outcome.game.words.length).toBeLessThanOrEqual(5);
    expect(outcome.isFitful).toBe(false);
  });

  test("in the choice of family never passes, and its example is true and cannot be made smaller", async () => {
    const mistakes = fc.constantFrom("has no tie rule", "misses if it can");
    await fc.assert(
      fc.asyncProperty(
        styles,
        mistakes,
        fc.constantFrom("duke", "byu", "washington"),
        async (style, mistake, course) => {
          const outcome = await checked(inMemory({ course, style, mistake }), course);
          expect(outcome.verdict).not.toBe("pass");
          if (outcome.verdict === "unclear") return;
          const { game, rules, fault } = outcome;
          let stage = firstStage(game, rules);
          for (const { letter, pattern } of fault.turn.before.moves) {
            const turn = turnAt(stage, letter, rules);
            stage = stageAfter(
              turn,
              turn.allowed.find((family) => family.pattern === pattern),
            );
          }
          expect(turnAt(stage, game.guesses.at(-1), rules).allowed.map(({ pattern }) => pattern)).not.toContain(
            fault.pattern,
          );
          expect([game.words.length, game.guesses.length], summary(outcome)).toEqual([
            mistake === "has no tie rule" ? 2 : 3,
            1,
          ]);
        },
      ),
      { numRuns: RUNS },
    );
  });

  test.each(["hang", "flood"])("%s on every hit is a fault, once a loss has shown that it plays", async (state) => {
    const broken = (reply) => (reply.text.includes("Yes") ? { text: "", state } : reply);
    const outcome = await checked(inMemory({ course: "duke" }, broken), "duke");
    expect(outcome).toMatchObject({ verdict: "fail", fault: { slip: state }, game: { guesses: ["k"] } });
    expect(outcome.game.words).toHaveLength(1);
  });
});
