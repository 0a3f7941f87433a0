// CSV and its kin, a row at a time, so that a large file is never held as rows.
import Papa from "papaparse";
import { named, type Plan } from "../plan.ts";
import { readingRefusal } from "../refusals.ts";
import { unwrapped, withoutHtml } from "./cells.ts";
import { eachItem, type Item, type LeaveOut, type Row } from "./lines.ts";

export const DELIMITERS: Readonly<Record<string, string>> = {
  "\t": "tabs",
  ";": "semicolons",
  ",": "commas",
  "|": "bars",
  "，": "full-width commas",
  "、": "ideographic commas",
  "،": "Arabic commas",
};
/** Excel's first line may name the delimiter. */
const DECLARED_DELIMITER = /^"?sep=([\t;,|])"?$/;
/** What keeps a spreadsheet from taking "-ing" for a formula. */
const FORMULA_GUARD = /^'(?=[=+@-])/;

export function cutDelimited(text: string, plan: Plan, leaveOut: LeaveOut, visit: (row: Row) => void): void {
  const { delimiter = "" } = plan;
  named(DELIMITERS, delimiter, "delimiter");
  const parser = new Papa.Parser({ delimiter, newline: "\n" });

  /** Undefined while a quoted cell is still open. Quotation marks that make no sense are only text. */
  function cellsOf(row: string): string[] | undefined {
    if (plan.quotes === false || !row.includes('"')) return row.split(delimiter);
    // People type a space after a comma, which would hide the opening quote of a cell from the parser.
    const tight = row.replaceAll(`${delimiter} "`, `${delimiter}"`);
    const { data, errors }: Papa.ParseResult<string[]> = parser.parse(tight, 0, false);
    if (errors.length === 0) return data[0];
    return errors[0]!.code === "MissingQuotes" || row.includes("\n") ? undefined : row.split(delimiter);
  }

  let open: Item | undefined;
  eachItem(text, plan, leaveOut, (item) => {
    if (DECLARED_DELIMITER.test(item.text)) return;
    const row = open ? { ...open, text: `${open.text}\n${item.text}` } : item;
    const mayClose = !open || hasOddQuotes(item.text);
    const written = mayClose ? cellsOf(row.text) : undefined;
    if (open && mayClose && !written) throw readingRefusal("unclosed-quote", { line: open.line });
    open = written ? undefined : row;
    const cells = written?.map((cell) => unwrapped(plan.html ? withoutHtml(cell) : cell).replace(FORMULA_GUARD, ""));
    if (cells?.some(Boolean)) visit({ cells, line: row.line, heading: row.heading });
  });
  if (open) throw readingRefusal("unclosed-quote", { line: open.line });
}

export function hasOddQuotes(text: string): boolean {
  return text.split('"').length % 2 === 0;
}
