import type { WordListOptions } from "../words/word-list.ts";

/** The options of the reader. The last two take what `column` takes, or `none`. */
export interface ReadOptions extends WordListOptions {
  readonly clueColumn?: string | undefined;
  readonly groupColumn?: string | undefined;
}

/** Something that the reader guessed or left out. */
export interface Notice {
  readonly text: string;
  /** The other reading: what it does, such as "play the phrases", and the options that give it. */
  readonly remedy?: { readonly label: string; readonly options: ReadOptions } | undefined;
}
