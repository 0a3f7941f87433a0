import type { Story } from "../analysis/story.ts";
import { type SummarySentences, summaryOf } from "../analysis/summary.ts";
import { inWords } from "../basics/coded.ts";
import { counted, countedMisses, grouped } from "../basics/text.ts";

/** A game's story in English, as a few short paragraphs. */
export function summarise(story: Story): string[] {
  return Object.values(summaryOf(story))
    .filter((paragraph) => paragraph.length > 0)
    .map((paragraph) => paragraph.map((sentence) => inWords(SENTENCES, sentence)).join(" "));
}

const REASONABLE = "a reasonable guess: only perfect play kept the guarantee";

const SENTENCES: SummarySentences = {
  "not-over": () => "The game is not over.",
  won: ({ misses }) => `You won with ${countedMisses(misses)}.`,
  "won-against-odds": ({ misses }) => `You won with ${countedMisses(misses)}, against the odds.`,
  lost: () => "You lost.",
  "lost-winnable": () => "You lost, but could have won.",
  "lost-unwinnable": () => "You lost, in a game that nobody could have won.",
  "lost-bad-odds": () => "You lost, with the odds on the host's side.",
  "gave-up": () => "You gave up.",
  "gave-up-winnable": () => "You gave up, but could have won.",
  "gave-up-unwinnable": () => "You gave up, in a game that nobody could have won.",
  "gave-up-bad-odds": () => "You gave up, with the odds on the host's side.",

  "always-certain": () => "The win was certain at every move, whatever the host did.",
  "is-still-certain": ({ letter }) => `A win is still guaranteed, with "${letter}" as the next guess.`,
  "was-still-certain": ({ letter }) => `A win was still guaranteed, with "${letter}" as the next guess.`,
  "turned-at-long-shot": (move) => `The game turned at ${named(move)}, which was in ${shareOfPool(move)}.`,
  "turned-at-reasonable": (move) => `The game turned at ${named(move)}, ${REASONABLE}.`,
  "lucky-after-long-shot": (move) => `It took some luck after ${named(move)}, which was in ${shareOfPool(move)}.`,
  "lucky-after-reasonable": (move) => `It took some luck after ${named(move)}, ${REASONABLE}.`,
  better: ({ letter }) => `With "${letter}", the win was still certain.`,
  "better-in-all": ({ letter }) => `With "${letter}", which was in every one, the win was still certain.`,
  "better-in-some": ({ letter, inWords }) =>
    `With "${letter}", which was in ${grouped(inWords)}, the win was still certain.`,
  "never-certain": (values) => `No win could be guaranteed: ${odds(values)}.`,
  "not-certain-at-start": (values) => `No win could be guaranteed at the start: ${odds(values)}.`,
  "certainty-unproven": () => "Whether a win could be guaranteed is unproven.",
  "certain-before": (move) => `A win was certain before ${named(move)}.`,
  "turning-point-unproven": () => "Where it slipped away is unproven.",
  "still-certain-unproven": () => "Whether that lasted is unproven.",

  "no-escape": ({ host }) => `There was no escape: no line of guesses beats the ${host} host.`,
  "escape-unproven": () => "The search for an escape stopped at its limit. One may still exist.",
  "is-escape": ({ host }) => `There is an escape, because the ${host} host is predictable.`,
  "is-escape-too": ({ host }) => `There is also an escape, because the ${host} host is predictable.`,
  "is-escape-anyway": ({ host }) => `Even so, there is an escape, because the ${host} host is predictable.`,
  "was-escape": ({ host }) => `There was an escape, because the ${host} host is predictable.`,
  "was-escape-too": ({ host }) => `There was also an escape, because the ${host} host is predictable.`,
  "was-escape-anyway": ({ host }) => `Even so, there was an escape, because the ${host} host is predictable.`,
  "line-from-start": ({ guesses, word }) => `From the start, guessing ${guesses.join(", ")} wins with "${word}".`,
  "line-after-move": ({ number, guesses, word }) =>
    `After move ${number}, guessing ${guesses.join(", ")} wins with "${word}".`,

  "best-moves": ({ best, moves }) => `You found a best letter on ${best} of ${counted(moves, "move")}.`,
  "unproven-moves": ({ count }) => `The search stopped at its limit on ${count}, marked unproven.`,
};

function named({ number, letter }: { number: number; letter: string }): string {
  return `move ${number} ("${letter}")`;
}

function odds({ par, proven, missesAllowed }: { par: number; proven: boolean; missesAllowed: number }): string {
  const forced = `${countedMisses(par)}${proven ? "" : " or more"}`;
  return `even perfect play can take ${forced} (that number is called par), and the game ends at miss ${missesAllowed}`;
}

/** "3 of the 53 words left". */
function shareOfPool({ inWords, poolSize }: { inWords: number; poolSize: number }): string {
  if (inWords === 0) return poolSize === 1 ? "no word left" : `none of the ${grouped(poolSize)} words left`;
  return `${grouped(inWords)} of the ${grouped(poolSize)} words left`;
}
