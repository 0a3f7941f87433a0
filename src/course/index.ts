// `evil-hangman/course`: the handouts' functions, under their own names.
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
