// The course folder holds the functions that the course handouts describe, under the handouts' own names, and the
// dialogue of one game. This file is the entry point of `evil-hangman/course`. Input and output go through an `Io` that
// the caller passes in.
//
//   getNewWordList("____", "o", ["boot", "cool", "tree"]); // ["_oo_", ["boot", "cool"]]
//   const hasWon = await runGame(["boot", "cool", "tree"], { ask: prompt, say: (text) => console.log(text) });
export { createDisplayString } from "./display.ts";
export type { Io, Tone } from "./io.ts";
export {
  handleUserInputDebugMode,
  handleUserInputDifficulty,
  handleUserInputLetterGuess,
  handleUserInputWordLength,
  type LetterGuessOptions,
} from "./questions.ts";
export { type RunGameOptions, runGame } from "./run-game.ts";
export { computeWordFamily, createTemplate, getNewWordList, processUserGuessClever } from "./templates.ts";
