// `dialogue/` is the text of a game on the engine: the handout's questions and lines, with hints and whole words added.
// The command and `runGame` share it. This file plays one game, from the first board to the closing lines.
//
//   const end = await playDialogue(await askToStart(list, io, {}), io, false);

import { inWords } from "../basics/coded.ts";
import { familiesOf } from "../game/families.ts";
import { type Game, type Move, missesMade, playerMoves } from "../game/game.ts";
import { readLetterOrWord } from "../game/whole-word.ts";
import { advise } from "../sitting/advice.ts";
import type { Sitting } from "../sitting/sitting.ts";
import { ADVICE_REASONS } from "../wording/hint.ts";
import { splitLetters } from "../words/letters.ts";
import type { WordList } from "../words/word-list.ts";
import { boardLines, type DisplayLine, familyLines, plainText } from "./display.ts";
import type { Io } from "./io.ts";
import { askForGuess } from "./questions.ts";

/** What a front end adds to the handout's dialogue. */
export interface DialogueHooks {
  /** Formats a board, or the closing lines of a game. By default the lines are shown as plain text. */
  readonly draw?: ((sitting: Sitting, lines: readonly DisplayLine[]) => string) | undefined;
  /** Spells the answer in the closing lines. By default it is in lower case, as in the handout. */
  readonly spell?: ((word: string, list: WordList) => string) | undefined;
  readonly afterGuess?: ((sitting: Sitting) => void | Promise<void>) | undefined;
}

export async function playDialogue(
  start: Sitting,
  io: Io,
  debug: boolean,
  hooks: DialogueHooks = {},
): Promise<Sitting> {
  const { draw = (_, lines) => plainText(lines), spell = (word, list) => list.withAccents(word), afterGuess } = hooks;
  io.say("guess a letter or the whole word; type ? for a hint", "tip");
  let sitting = start;
  while (sitting.game.status === "playing") {
    const before = sitting;
    io.say(`\n${draw(before, board(before.game, debug))}`);
    const guess = await askForGuess(
      io,
      (typed) => readLetterOrWord(typed, before.game),
      () => hintLine(before),
    );
    sitting = before.guess(guess);
    await afterGuess?.(sitting);
    for (const move of sitting.game.moves.slice(before.game.moves.length)) reportMove(move, io, debug);
  }
  const { game } = sitting;
  io.say(`\n${draw(sitting, closingLines(game, spell(game.currentWord, game.list)))}`);
  return sitting;
}

function board({ list, guessed, missesLeft, pattern, currentWord, pool }: Game, debug: boolean): DisplayLine[] {
  const details = debug ? [`(word is ${currentWord})`, `# possible words: ${pool.size}`] : [];
  return [
    ...boardLines(guessed, missesLeft, splitLetters(pattern), list.alphabet),
    ...details.map((text): DisplayLine => ({ kind: "debug", text })),
  ];
}

function hintLine(sitting: Sitting): string {
  const { letter, reason } = advise(sitting);
  return `hint: guess ${letter}: ${inWords(ADVICE_REASONS, reason)}`;
}

function reportMove({ before, letter, unproven, miss }: Move, io: Io, debug: boolean): void {
  if (debug) io.say(familyLines(familiesOf(before, letter)), "debug");
  if (unproven) io.say("the host's search reached its limit, so its answer is unproven", "notice");
  if (miss) io.say(`you missed: ${letter} not in word`, "miss");
}

function closingLines(game: Game, word: string): DisplayLine[] {
  const moves = playerMoves(game);
  const misses = missesMade(game) - missesMade(moves[0]?.before ?? game);
  const [outcome, ...more] =
    game.status === "won"
      ? ([`you guessed the word: ${word}`] as const)
      : (["you're hung!!", `word was ${word}`] as const);
  return [
    { kind: "outcome", text: outcome },
    ...[...more, `you made ${moves.length} guesses with ${misses} misses`].map(
      (text): DisplayLine => ({ kind: "plain", text }),
    ),
  ];
}
