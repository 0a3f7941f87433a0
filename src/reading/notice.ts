import type { WordListOptions } from "../words/word-list.ts";

/** The options of the reader. The last two take a column's heading or number, or `none`. */
export interface ReadOptions extends WordListOptions {
  readonly clueColumn?: string | undefined;
  readonly groupColumn?: string | undefined;
}

/** Something that the reader guessed or left out. */
export interface Notice {
  readonly text: string;
  /** The other reading: what it does, such as "play phrases", and the options that give it. */
  readonly remedy?: { readonly label: string; readonly options: ReadOptions } | undefined;
}

export function notice(text: string, label: string, options: ReadOptions): Notice {
  return { text, remedy: { label, options } };
}

/** A notice in one line, with its remedy as the command line spells it. */
export function spelledOut({ text, remedy }: Notice): string {
  if (!remedy) return text;
  const flags = Object.entries(remedy.options).map(([name, value]) =>
    value === true ? `--${name}` : `--${name} ${value}`,
  );
  return `${text}; to ${remedy.label}, use ${flags.join(" ")}`;
}
