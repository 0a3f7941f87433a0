// What a player would find rude, though no course's rule forbids it.
import { ALL_MISSES } from "./cases.ts";
import { FAILURES } from "./judge.ts";
import { isFailure, type Program, type Reply } from "./program.ts";
import { lastGuess, type Study } from "./study.ts";

/** Each adds one guess that should cost nothing to the game of all misses, which then lasts one guess longer. */
const PROBES = [
  { name: "a capital letter", guesses: ["K"] },
  { name: "a repeated guess", guesses: ALL_MISSES.guesses.slice(0, 1) },
];

export const MANNERS_GAMES = PROBES.length;

export async function remarksOn(program: Program, { style, misses }: Study): Promise<string[]> {
  const remarks = PROBES.map(async ({ name, guesses }) => {
    const game = { ...ALL_MISSES, name, guesses: [...guesses, ...ALL_MISSES.guesses] };
    const end = (replies: readonly Reply[]) => lastGuess(game, replies, style);
    const { replies } = await program.play(game, (each) => end(each) !== undefined, "usual");
    const { state, isTimed } = replies.at(-1)!;
    if (isFailure(state)) return isTimed ? [] : [`It ${FAILURES[state]} in a game with ${name}.`];
    return misses > 1 && end(replies) === misses ? [`It counts ${name} as a miss.`] : [];
  });
  return (await Promise.all(remarks)).flat();
}
