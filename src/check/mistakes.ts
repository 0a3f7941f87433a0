// One sentence on what is likely to be behind a fault. It is told from the shrunk game, where all that is left matters.
import { BLANK, countBlanks } from "../words/pattern.ts";
import type { Fail } from "./check.ts";
import type { Slip } from "./judge.ts";
import { firstStage, turnAt, wordsInPlay } from "./rules.ts";

export function kindOf(slip: Slip): string {
  return slip === "early" || slip === "late" || slip === "word" ? "ending" : slip;
}

export function likelyMistake(fail: Fail): string {
  const { game, fault } = fail;
  if (wordsInPlay(game).length < game.words.length) return "It may keep words of other lengths among its candidates.";
  return SENTENCES[fault.slip](fail);
}

const isHit = ({ fault }: Fail) => fault.pattern.includes(fault.turn.letter);

const SENTENCES: Record<Slip, (fail: Fail) => string> = {
  impossible: (fail) => stalePool(fail) ?? wrongPlaces(fail),
  family: (fail) => stalePool(fail) ?? relenting(fail) ?? wrongSize(fail),
  tie: (fail) => stalePool(fail) ?? relenting(fail) ?? wrongTie(fail),
  misses: (fail) =>
    isHit(fail)
      ? "A guess that reveals a letter should cost nothing, so the count may be changed on every guess."
      : "A guess that reveals nothing should cost exactly one miss, whatever was revealed before.",
  early: () =>
    "The game goes on until no blank or no miss is left, so look at its test for the end and at what it counts as a miss.",
  late: ({ fault }) =>
    fault.pattern.includes(BLANK)
      ? "The game is lost on the last allowed miss, so its loop may run once too often, or a miss may go uncounted."
      : "Its loop may not stop when the last blank is filled.",
  word: () => "It may name a word that it chose earlier, where it should take one from the words that are left.",
  crash: () =>
    "An index past the end or an empty list is the usual cause; its own message, or a debugger, will name the line.",
  hang: () => "A loop that this guess enters may never change what it tests.",
  flood: () => "A loop that prints may never change what it tests.",
};

/** Its answer would be right if the words that it ruled out earlier were still there. */
function stalePool({ game, rules, fault: { turn, pattern } }: Fail): string | undefined {
  const { pool } = firstStage(game, rules);
  if (pool.size === turn.before.pool.size) return undefined;
  const { allowed } = turnAt({ ...turn.before, pool }, turn.letter, rules);
  if (!allowed.some((family) => family.pattern === pattern)) return undefined;
  return "It may still count words that an earlier answer ruled out: after every guess, a miss too, only the kept family is left.";
}

function wrongPlaces({ fault: { turn, pattern } }: Fail): string {
  const isWithin = (part: string, whole: string) =>
    [...part].every((place, i) => place === BLANK || place === whole[i]);
  if (!isWithin(turn.before.pattern, pattern))
    return "It may build each pattern afresh, and lose the letters already shown.";
  if (!pattern.includes(turn.letter)) return "It may overlook one place of the word, such as the first or the last.";
  if (turn.families.some((family) => isWithin(pattern, family.pattern)))
    return "It may reveal a letter in only some of its places, such as the first that it finds.";
  return "It may put the letter in the wrong place, or take the pattern from a word outside the family that it kept.";
}

/** The course answers this guess otherwise than it would a first one. */
function relenting({ rules, fault: { turn } }: Fail): string | undefined {
  if (rules.course.allows(turn.families, 1)[0] === turn.allowed[0]) return undefined;
  return "This guess takes the second of all the families, so look at how it counts the guesses and ranks the families.";
}

function wrongSize(fail: Fail): string {
  const suspect = isHit(fail)
    ? "compare the families by something other than size"
    : "take a miss whenever there is one";
  return `It may ${suspect}, or not count each word of the file exactly once.`;
}

function wrongTie({ fault: { turn, pattern } }: Fail): string {
  const [shown, wanted] = [pattern, turn.allowed[0]!.pattern].map(countBlanks);
  if (shown! > wanted!) return "It may break ties by the number of blanks, which this course does not do here.";
  return shown! < wanted!
    ? "Of equal families it may take the first or last that it meets, not the one with most blanks."
    : "Of equal families it may take the first or last that it meets, or compare the letter's places in another way than the course does.";
}
