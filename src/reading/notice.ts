// What the reader guessed or left out, as codes with values, and the English of the command and the library.
import { type Coded, inWords } from "../basics/coded.ts";
import { counted, quoted } from "../basics/text.ts";
import { describeSkipped, type Skipped } from "../words/skipped.ts";
import type { WordListOptions } from "../words/word-list.ts";
import { LAYOUT_NAMES, type LayoutName } from "./plan.ts";
import { type ColumnName, columnName, READING_REFUSALS } from "./refusals.ts";

/** The options of the reader. The last two take a column's heading or number, or `none`. */
export interface ReadOptions extends WordListOptions {
  readonly clueColumn?: string | undefined;
  readonly groupColumn?: string | undefined;
}

const FATES = { clue: "gives their clues", group: "names their groups", none: "is left out" };

export const NOTICES = {
  "assumed-encoding": ({ encoding }: { encoding: string }) =>
    `not Unicode, so read as ${encoding}; if letters look wrong, name the language or the encoding`,
  "doubtful-encoding": ({ encoding }: { encoding: string }) =>
    `not Unicode, so read as ${encoding}, which may be wrong`,
  "garbled-letters": () =>
    "the file is not Unicode and its letters are probably wrong; choose its language or its encoding",
  "other-layout": ({ layout }: { layout: LayoutName }) => `another reading is ${LAYOUT_NAMES[layout]}`,
  "doubtful-headings": ({ count, example }: { count: number; example: string }) =>
    `${counted(count, "line")}, such as ${quoted(example)}, are read as headings`,
  "doubtful-title": ({ example }: { example: string }) =>
    `the first line, ${quoted(example)}, is played, but may be a title`,
  titles: ({ count, example }: { count: number; example: string }) =>
    `skipped ${counted(count, "title or note", "titles or notes")}${count > 1 ? ", such as" : ":"} ${quoted(example)}`,
  "stems-only": () => "a Hunspell dictionary: only its stems are read, not their inflections",
  "clue-lines": () => "every second line is read as a clue",
  "split-at-spaces": () => "most lines hold several words, so each is read by itself",
  "split-at-commas": () => 'cells are cut into words at their commas; to keep them whole, head the column "Phrase"',
  "every-column": () => "every column is read as words",
  "group-per-column": () => "each column is read as a group",
  "group-per-row": () => "the first column is read as the names of groups",
  "doubtful-header": () => "the first row is read as words; if it is a header, name the column by its heading",
  "other-column": (values: { words: ColumnName; other: ColumnName; role: keyof typeof FATES; more: number }) => {
    const rest = values.more > 0 ? `, and words in ${counted(values.more, "more column")} are not played` : "";
    return `the words are taken from ${columnName(values.words)}; ${columnName(values.other)} ${FATES[values.role]}${rest}`;
  },
  "no-such-column": (values: { column: string; columns: readonly ColumnName[] }) =>
    READING_REFUSALS["no-such-column"](values).message,
  "omitted-key": ({ count, key }: { count: number; key: string }) =>
    `left out ${counted(count, "item")} under ${quoted(key)}`,
  "only-phrases": () => "there are no single words to play, so phrases are played",
  unplayable: ({ skipped }: { skipped: readonly Skipped[] }) => describeSkipped(skipped),
};

/** What another reading does. */
export const REMEDIES = {
  "other-encoding": () => "read it another way",
  "other-layout": () => "take it",
  "every-line": () => "play every line",
  "every-list": () => "read every list",
  "without-title": () => "leave it out",
  "lines-as-phrases": () => "play each line as a phrase",
  "read-first-column": () => "read the first alone",
  "play-first-column": () => "play the first alone",
  "first-column-too": () => "play it too",
  "swap-columns": () => "turn this round",
  "other-column": () => "play that one",
  phrases: () => "play phrases and the like",
};

export interface Remedy {
  readonly code: keyof typeof REMEDIES;
  readonly options: ReadOptions;
}

export type Notice = Coded<typeof NOTICES> & {
  /** The sheet that it is about, in a workbook of several. */
  readonly sheet?: string | undefined;
  readonly remedy?: Remedy | undefined;
};

export function notice(told: Coded<typeof NOTICES>, code: Remedy["code"], options: ReadOptions): Notice {
  return { ...told, remedy: { code, options } };
}

/** A notice in one line, with its remedy as the command line spells it. */
export function spelledOut({ sheet, remedy, ...told }: Notice): string {
  const text = (sheet === undefined ? "" : `sheet ${quoted(sheet)}: `) + inWords(NOTICES, told);
  if (!remedy) return text;
  const flags = Object.entries(remedy.options).map(([name, value]) =>
    value === true ? `--${name}` : `--${name} ${value}`,
  );
  return `${text}; to ${REMEDIES[remedy.code]()}, use ${flags.join(" ")}`;
}
