// This stands apart from read.ts because it cannot wait for a library, and so has to load them all at once.
import { Spelling } from "../words/spelling.ts";
import type { WordListOptions } from "../words/word-list.ts";
import { decodeByGuess } from "./decode/guess.ts";
import { decodeText } from "./decode/text.ts";
import { readListCopy } from "./list-copy.ts";
import { namedEncoding } from "./pipeline.ts";
import { checkedArguments, type Reading, readDecoded } from "./read.ts";
import { checkFileSize } from "./size.ts";

/**
 * Reads a text file of words, in any supported encoding and layout.
 * @throws {HangmanError} if the file is unusable.
 */
export function readWordList(bytes: Uint8Array | ArrayBuffer, options: WordListOptions = {}): Reading {
  const [file, settings] = checkedArguments(bytes, options);
  checkFileSize(file.length);
  const decode = () => decodeText(file, namedEncoding(settings)) ?? decodeByGuess(file, new Spelling(settings).locale);
  return readListCopy(file, settings) ?? readDecoded(file, decode(), settings);
}
