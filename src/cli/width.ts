import { stripVTControlCharacters } from "node:util";
import { eastAsianWidth } from "get-east-asian-width";

/** Marks that sit on their letter, invisible characters, and the jamo that join a Korean syllable. */
const TAKES_NO_ROOM = /[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]/gu;

/** The columns that a terminal gives a text. */
export function displayWidth(text: string): number {
  const shown = [...stripVTControlCharacters(text).replace(TAKES_NO_ROOM, "")];
  return shown.reduce((width, character) => width + eastAsianWidth(character.codePointAt(0)!), 0);
}
