import { wordsInPlay } from "./answers.ts";
import { type Case, firstResult } from "./program.ts";

/**
 * Makes a failing game smaller until no word or guess can be dropped. `retry` plays a game, and gives what it found if
 * that fails in the same way, with its guesses cut at the fault.
 */
export async function shrink<Found extends { readonly game: Case }>(
  found: Found,
  lanes: number,
  retry: (game: Case) => Promise<Found | undefined>,
): Promise<Found> {
  const smaller = await firstResult(smallerCases(found.game), lanes, retry);
  return smaller ? shrink(smaller, lanes, retry) : found;
}

function smallerCases(game: Case): Case[] {
  const { words, guesses } = game;
  const fewerWords = words.map((_, index) => words.toSpliced(index, 1));
  // A tie survives only if both of its families lose a word.
  const pairs = fewerWords.flatMap((rest, first) => rest.slice(first).map((_, i) => rest.toSpliced(first + i, 1)));
  const inPlay = wordsInPlay(game);
  return [
    ...(inPlay.length < words.length ? [{ ...game, words: inPlay }] : []),
    ...fewerWords.map((each) => ({ ...game, words: each })),
    ...guesses.map((_, index) => ({ ...game, guesses: guesses.toSpliced(index, 1) })),
    ...pairs.map((each) => ({ ...game, words: each })),
  ].filter((each) => each.guesses.length > 0 && wordsInPlay(each).length > 0);
}
