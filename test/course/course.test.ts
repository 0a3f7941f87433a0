import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as course from "../../src/course/index.ts";
import { newGame, readWordList } from "../../src/index.ts";
import { codeOf, play } from "../support/games.ts";

function scripted(answers) {
  const queue = [...answers];
  const lines = [];
  return {
    lines,
    ask: () => queue.shift(),
    say: (text, tone) => tone === "tip" || lines.push(...text.split("\n").filter(Boolean)),
  };
}

describe("the handouts' examples", () => {
  test("createDisplayString", () => {
    expect(course.createDisplayString(["b", "e", "u"], 3, ["_", "u", "_"])).toBe(
      "letters not yet guessed: a cd fghijklmnopqrst vwxyz\nmisses remaining = 3\n_ u _",
    );
  });

  test("createTemplate", () => {
    expect(course.createTemplate("tr__", "u", "true")).toBe("tru_");
    expect(course.createTemplate(" _ _ _ _ ", "O", "OBOE")).toBe("O_O_");
  });

  test("getNewWordList in upper case, with its debug table", () => {
    const io = scripted([]);
    const words = "OBOE NOON ODOR ROOM SOLO TRIO GOTO OATH OXEN PICK FRAT HOOP".split(" ");
    expect(course.getNewWordList("____", "O", words, true, io)).toEqual(["_OO_", ["NOON", "ROOM", "HOOP"]]);
    expect(io.lines).toEqual(["O_O_ : 2", "O___ : 2", "_OO_ : 3", "_O_O : 2", "___O : 1", "____ : 2", "# keys = 6"]);
  });

  test("word families", () => {
    const words = ["boot", "boon", "pole", "bone", "hoot"];
    expect(words.map((word) => course.computeWordFamily(word, "o"))).toEqual(["_oo_", "_oo_", "_o__", "_o__", "_oo_"]);
    expect(course.getNewWordList("____", "o", words, false)).toEqual(["_oo_", ["boot", "boon", "hoot"]]);
  });

  test("processUserGuessClever", () => {
    expect(course.processUserGuessClever("u", ["_", "u"], 3)).toEqual([3, true]);
    expect(course.processUserGuessClever("b", ["_", "u"], 3)).toEqual([2, false]);
  });
});

test("words that do not fit the template are refused", () => {
  expect(codeOf(() => course.getNewWordList("___", "a", ["cat", "mice"]))).toBe("bad-length");
  expect(codeOf(() => course.getNewWordList("___", "a", []))).toBe("no-words");
});

describe("a question is asked again, after one line for each bad answer", () => {
  test.each([
    ["mode", (io) => course.handleUserInputDebugMode(io), ["x", "", " D "], true, 2],
    ["length", (io) => course.handleUserInputWordLength(io, [3, 4, 5, 9]), ["six", "6", "-4", "9"], 9, 3],
    ["difficulty", (io) => course.handleUserInputDifficulty(io), ["f", "Easy"], 12, 2],
    ["letter", (io) => course.handleUserInputLetterGuess(["a"], "board", io), ["A", "?", "bc", "B\r"], "b", 4],
  ])("%s", async (_, ask, answers, expected, lineCount) => {
    const io = scripted(answers);
    expect(await ask(io)).toBe(expected);
    expect(io.lines).toHaveLength(lineCount);
  });
});

test("runGame is true on a win, false on a loss, and rejects when the input ends", async () => {
  expect(await course.runGame(["cat"], scripted("p3hc?at"))).toBe(true);
  expect(await course.runGame(["cat", "dog"], scripted("p3fcz"))).toBe(false);
  await expect(course.runGame(["cat"], scripted("p3"))).rejects.toMatchObject({ code: "end-of-input" });
});

describe.skipIf(!process.env.COURSE_LIST)(
  "the handout's games on the course list (set COURSE_LIST to its file)",
  () => {
    const played = (length, guesses) =>
      play(newGame(readWordList(readFileSync(process.env.COURSE_LIST)).list, { length, misses: 8 }), guesses).moves;

    test("six letters", () => {
      const moves = played(6, "aouiesrdlt");
      expect(moves.map((move) => move.poolSize)).toEqual([3441, 2105, 1441, 503, 160, 100, 45, 20, 10, 4]);
      expect([moves[0].before.pool.size, moves.at(-1).pattern]).toEqual([6166, "_e__ed"]);
    });

    test("five letters", () => {
      const lastMoves = played(5, "aiseoubc").slice(4);
      expect(lastMoves.map((move) => `${move.pattern} ${move.poolSize}`)).toEqual([
        "_____ 87",
        "_u___ 47",
        "_u___ 33",
        "_u___ 21",
      ]);
    });

    test("seven letters", () => {
      const hits = played(7, "eaioumngcdrs").filter((move) => !move.miss);
      expect(hits.map((move) => move.pattern)).toEqual(["____i__", "_u__i__", "_u__in_", "_u__ing"]);
    });
  },
);
