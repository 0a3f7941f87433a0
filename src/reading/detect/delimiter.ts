import { isWord } from "../../words/letters.ts";
import { unwrapped } from "../extract/cells.ts";
import { DECLARED_DELIMITER, DELIMITERS } from "../extract/delimited.ts";
import { MOST, mostly, NEARLY_ALL, share } from "./evidence.ts";

interface Delimiter {
  readonly delimiter: string;
  readonly evidence: number;
  /** People put a space after a comma, and spreadsheets do not. */
  readonly isSpaced: boolean;
}

/** The likeliest delimiter of some lines. */
export function findDelimiter(lines: readonly string[]): Delimiter {
  const declared = DECLARED_DELIMITER.exec(lines[0] ?? "")?.[1];
  if (declared) return { delimiter: declared, evidence: 1, isSpaced: false };

  // A quoted cell may hold delimiters, and run over several lines.
  const texts = lines
    .join("\n")
    .replace(/(?<=^|[\t;,|] ?)"(?:[^"\t]|""){0,2000}"/gm, "x")
    .split("\n")
    .map((text) => text.replace(/^ +/, ""));
  const isIndent = (text: string) => /^\t+[^\t]+$/.test(text);
  const scored = Object.keys(DELIMITERS).map((delimiter) => {
    const rows = texts.map((text) => (isIndent(text) ? text.trim() : text).split(delimiter));
    const cut = rows.filter((cells) => cells.length > 1);
    const isSpaced = mostly(lines, (text) => text.includes(`${delimiter} `) && !text.includes('"'));
    const words = cut.flat().filter((cell) => isWord(unwrapped(cell))).length;
    let evidence = cut.length / rows.length;
    // A few long lines of separated words outweigh a title, and a last line with one word.
    if (words > Math.max(1, rows.length - cut.length)) evidence = Math.max(evidence, NEARLY_ALL);
    // Sayings have commas too, but not every one of them.
    else if (isSpaced && evidence < NEARLY_ALL) evidence = Math.min(evidence, MOST);
    // The true delimiter cuts lines into equal numbers of cells; a comma in a definition does not.
    const evenness = evidence > MOST ? share(rows, (cells) => cells.length === cut.at(-1)?.length) : 0;
    return { delimiter, evidence, isSpaced, score: evidence + evenness };
  });
  return scored.reduce((best, each) => (each.score > best.score ? each : best));
}
