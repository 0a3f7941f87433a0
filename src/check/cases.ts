// The games of a check. No word here is one that a program would print for its own reasons, such as "guess" or "sorry".
import { type Chance, createChance } from "../basics/chance.ts";
import { type CheckRules, pendingAnswer, startGame } from "./answers.ts";
import type { Case } from "./program.ts";

/** In no word and no case, so that it can be typed after any game. */
export const SPARE_LETTER = "x";
/** Without q and y, which some programs take for "quit" and "yes", and with the rest of that kind last. */
const GUESSABLE = [..."zvwfgjbmcudkpilstaroehn"];
/** As many letters as the first games can spare. */
export const MOST_MISSES = 16;

function game(name: string, words: string, guesses: string, length = 5): Case {
  return { name, words: words.split(" "), length, guesses: [...guesses] };
}

/** Letters that are in none of the words, as many as there are up to the count. */
export function sureMisses(words: string, count = MOST_MISSES): string {
  return GUESSABLE.filter((letter) => !words.includes(letter))
    .slice(0, Math.min(count, MOST_MISSES))
    .join("");
}

// In these two games each guess has one family, so any rule gives the same answers. No real dictionary gives them.
const ALIKE = "joker poked joked poker";
export const ALL_HITS = game("letters that every word has", ALIKE, "koe");
export const ALL_MISSES = game("letters that no word has", ALIKE, sureMisses(ALIKE));

/** Words of other lengths, for a program that cannot start on a dictionary of one length alone. */
export const PADDING =
  "a ox elk kiwi otter walrus ostrich flamingo crocodile chimpanzee caterpillar hippopotamus".split(" ");

const SIZES = [
  game("the largest family is a hit", "cable table moist", "a"),
  game("the largest family is a miss", "moist hoist cable", "a"),
];

const TIES = [
  game("a tie of a miss and a hit", "moist cable", "a"),
  game("a tie of one letter and two", "lemon sheep", "e"),
  game("a tie of two places", "bacon pedal", "a"),
  game("a tie with the same last place", "hedge theme", "e"),
  game("a tie with the same first place", "hedge fever", "e"),
  game("a tie of outer and inner places", "eagle sheep", "e"),
  game("a tie of three families", "agree lemon eight", "e"),
];

/** The ties in which the course allows only one answer. */
export function decidedTies({ course, misses }: CheckRules): Case[] {
  return TIES.filter((tie) => pendingAnswer(tie, startGame(tie, misses), tie.guesses[0]!, course).allowed.length === 1);
}

/** A game in which the misses between two runs of guesses leave one life. */
function toLastLife(misses: number, name: string, words: string, before: string, after: string): Case {
  return game(name, words, before + sureMisses(words + after, Math.min(misses - 1, MOST_MISSES - 2)) + after);
}

function otherCases({ misses }: CheckRules): Case[] {
  return [
    game("the largest family shows most letters", "sheep crane wheel", "e"),
    game("a family is set by the letter's places", "album moist cable hoist pedal", "a"),
    game("a letter that a word repeats", "geese tepee melee", "e"),
    game("the first and the last place", "scrap swamp stomp", "sp"),
    game("the last word of the file, in a hit", "cable moist table", "a"),
    game("the last word of the file, in a miss", "moist cable hoist", "a"),
    game("words of other lengths", "mist cable fist oyster table mitten wolf pigeon", "a"),
    game("a miss shrinks the pool", "cable moist hoist rifle table", "al"),
    game("a hit shrinks the pool", "rifle bacon baton table uncle", "al"),
    game("a choice on the second guess", "cable table moist", "za"),
    game("a choice on the fourth guess", "cable table noble", "leza"),
    game("a tie on the fourth guess", "cable noble amble", "leza"),
    game("a longer word", "banana cabana bandit", "anbcdit", 6),
    toLastLife(misses, "a hit costs nothing, up to a win on the last life", "cocoa mocha", "o", "camh"),
    toLastLife(misses, "the largest family is a hit, on the last life", "cable table moist", "", "a"),
    toLastLife(misses, "a loss, and the word named at the end", "cable noble rifle title table", "l", "a"),
  ];
}

/** A game for each step of the course's rule, in both orders of its words, then one for each common slip. */
export function directedCases(rules: CheckRules): Case[] {
  const steps = [...SIZES, ...decidedTies(rules)];
  const reversed = (each: Case) => ({ ...each, name: `${each.name}, reversed`, words: each.words.toReversed() });
  return [...steps.flatMap((each) => [each, reversed(each)]), ...otherCases(rules)];
}

/**
 * Games that are played several times over, for what a program does by chance. The last guess of the first rules out
 * eight words in ten, which shows a word that was drawn too early. In the second, a draw that may go one past the end
 * of the list does so half the time.
 */
export function repeatedCases({ misses }: CheckRules): Case[] {
  const scattered = "earls seals steal taser salsa atlas stale steel lease elate";
  const lateWord = toLastLife(misses, "the last guess rules out most words", scattered, "", "e");
  const oneWord = toLastLife(misses, "a loss with one word left", "cocoa mocha", "o", "i");
  return Array.from({ length: 5 }, () => [lateWord, oneWord]).flat();
}

/** Words with much in common, so that a handful has families of several sizes, and ties. */
const KINDRED = [
  "easel lease tease sleet steel stale slate elate salsa atlas stall latte sisal islet tilts stilt",
  "cocoa cacao coral carol collar corral molar moral aroma armor macro carom llama comma roomer",
  "paper taper pepper parer rater tepee trope peter apart tarot torte opera troop retort potter",
  "banana cabana cancan canal cabin bacon baboon cannon canon bionic cocoon bobbin iconic tannin anoint",
  "deeded seeded sedate teased dashed hashed seethe heated sheath shaded tasted attest estate assess",
].map((words) => words.split(" "));

/** Games that are played to their end. */
export function randomCases(seed: string, count: number): Case[] {
  const chance = createChance(`check ${seed}`);
  return Array.from({ length: count }, (_, index) => {
    const words = shuffled(KINDRED[index % KINDRED.length]!, chance).slice(0, 7 + chance.below(4));
    const lengths = words.map((word) => word.length);
    const length = lengths.sort()[words.length >> 1]!;
    const present = shuffled([...new Set(words.join(""))], chance);
    const absent = sureMisses(words.join(""), MOST_MISSES - present.length);
    // Half are steered to a loss, by misses that come before the last few letters.
    const cut = index % 2 === 0 ? present.length : 3;
    const guesses = [...present.slice(0, cut), ...absent, ...present.slice(cut)];
    return { name: `random game ${index + 1}`, words, length, guesses };
  });
}

function shuffled<Item>(items: readonly Item[], chance: Chance): Item[] {
  const rest = [...items];
  return items.map(() => rest.splice(chance.below(rest.length), 1)[0]!);
}
