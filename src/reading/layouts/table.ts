import Papa from "papaparse";
import { HangmanError } from "../../basics/error.ts";
import { chooseColumns, isWrappedList, startsWithGroups } from "../detect/columns.ts";
import { DELIMITERS, findDelimiter } from "../detect/delimiter.ts";
import { isList, mostly } from "../detect/evidence.ts";
import { findTop, findTotal } from "../detect/header.ts";
import { rowsOf, type Sample } from "../detect/sample.ts";
import { unwrapped, withoutHtml } from "../extract/cells.ts";
import { eachItem, type Item } from "../extract/lines.ts";
import { named, type Plan } from "../plan.ts";
import type { Layout } from "./layout.ts";

/** What keeps a spreadsheet from taking "-ing" for a formula. */
const FORMULA_GUARD = /^'(?=[=+@-])/;

export const table: Layout = {
  description: "table",
  offer(sample) {
    const { options, head, frame } = sample;
    const { delimiter, evidence, isSpaced } = findDelimiter(sample.body.map(({ text }) => text));
    const cutting: Plan = {
      layout: "table",
      ...frame,
      delimiter,
      quotes: delimiter === "\t" && hasStrayQuote(sample) ? false : undefined,
      html: /<\/[a-z]+>|<br|&nbsp;|\[sound:|^#html:true/m.test(head) || undefined,
    };
    const allRows = rowsOf(table, head, cutting);
    const { start, header } = findTop(allRows, sample);
    const rows = allRows.slice(start);
    const isTyped = isSpaced && (frame.marked ?? frame.headings) !== undefined && mostly(sample.texts, isList);
    const isCertain = header || options.column !== undefined || /^#separator:/.test(head) || startsWithGroups(rows);
    return {
      evidence: isCertain || !(isTyped || isWrappedList(rows, isSpaced)) ? evidence : 0,
      draft() {
        const total = sample.isWhole ? findTotal(rows) : undefined;
        const from = start > 0 ? rows[0]?.line : cutting.from;
        const plan = { ...cutting, from, to: total ? total.line - 1 : cutting.to, header };
        return chooseColumns(plan, total ? rows.slice(0, -1) : rows, options, ankiHeadings(head));
      },
    };
  },

  cut(text, plan, leaveOut, visit) {
    const { delimiter = "" } = plan;
    named(DELIMITERS, delimiter, "delimiter");
    const parser = new Papa.Parser({ delimiter, newline: "\n" });
    const emit = ({ line, heading }: Item, written: readonly string[]) => {
      const cells = written.map((cell) => unwrapped(plan.html ? withoutHtml(cell) : cell).replace(FORMULA_GUARD, ""));
      if (cells.some(Boolean)) visit({ cells, line, heading });
    };
    // The lines so far of a row whose quoted cell goes on.
    let open: Item | undefined;
    eachItem(text, plan, leaveOut, (item) => {
      if (!open && /^"?sep=."?$/.test(item.text)) return;
      if (!open && (plan.quotes === false || !item.text.includes('"'))) return emit(item, item.text.split(delimiter));
      const row = open ? { ...open, text: `${open.text}\n${item.text}` } : item;
      if (open && !hasOddQuotes(item.text)) {
        open = row;
        return;
      }
      // People type a space after a comma, which would hide the opening quote of a cell from the parser.
      const { data, errors }: Papa.ParseResult<string[]> = parser.parse(
        row.text.replaceAll(`${delimiter} "`, `${delimiter}"`),
        0,
        false,
      );
      if (errors.length > 0 && open) throw unclosed(open);
      open = errors[0]?.code === "MissingQuotes" ? row : undefined;
      if (!open) emit(row, errors.length > 0 ? row.text.split(delimiter) : data[0]!);
    });
    if (open) throw unclosed(open);
  },
};

function hasOddQuotes(text: string): boolean {
  return text.split('"').length % 2 === 0;
}

/** Tab-separated files seldom quote. Where each line is a whole row, a lone quotation mark is only text. */
function hasStrayQuote({ body }: Sample): boolean {
  const odd = body.filter(({ text }) => hasOddQuotes(text));
  return (
    odd.length % 2 === 1 || (odd.length > 0 && new Set(body.map(({ text }) => text.split("\t").length)).size === 1)
  );
}

/** Anki says in comments what its extra columns are: "#deck column:1". */
function ankiHeadings(head: string): string[] {
  const headings: string[] = [];
  for (const [, name, column] of head.matchAll(/^#(\w+) column:([1-9]\d?)\s*$/gm)) headings[Number(column) - 1] = name!;
  return headings;
}

function unclosed({ line }: Item): HangmanError {
  return new HangmanError(
    "bad-csv",
    `line ${line} has a stray or unclosed quotation mark; mend it, or put one word on each line`,
  );
}
