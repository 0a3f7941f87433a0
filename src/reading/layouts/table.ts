import { columnsOf, filled } from "../detect/column.ts";
import { chooseColumns, columnsBy } from "../detect/columns.ts";
import { findDelimiter } from "../detect/delimiter.ts";
import { isList, mostly, startsCapital } from "../detect/evidence.ts";
import { hasGroupPerColumn, hasGroupPerRow, isWrappedList } from "../detect/grids.ts";
import { endsInTotal, findTop } from "../detect/header.ts";
import { rowsOf, type Sample } from "../detect/sample.ts";
import { cutDelimited, hasOddQuotes } from "../extract/delimited.ts";
import type { Row } from "../extract/lines.ts";
import { notice } from "../notice.ts";
import type { Plan } from "../plan.ts";
import type { Draft, Layout } from "./layout.ts";

const HTML = /<\/[a-z]+>|<br|&nbsp;|\[sound:|^#html:true/m;
const ANKI = /^#separator:/;

export const table: Layout = {
  offer(sample) {
    const { options, head, frame } = sample;
    const { delimiter, evidence, isSpaced } = findDelimiter(sample.body.map(({ text }) => text));
    const quotes = delimiter === "\t" && hasStrayQuote(sample) ? false : undefined;
    const cutting: Plan = { layout: "table", ...frame, delimiter, quotes, html: HTML.test(head) || undefined };
    const withTitles = rowsOf(table, head, cutting);
    const { start, header } = findTop(withTitles, sample.body, options);
    const rows = withTitles.slice(start);

    const isCertain = header || options.column !== undefined || ANKI.test(head) || hasGroupPerRow(rows);
    const areTypedLists = isSpaced && (frame.marked ?? frame.headings) !== undefined && mostly(sample.texts, isList);
    return {
      evidence: isCertain || !(areTypedLists || isWrappedList(rows, isSpaced)) ? evidence : 0,
      draft() {
        const data = sample.isWhole && endsInTotal(rows) ? rows.slice(0, -1) : rows;
        const from = start > 0 ? rows[0]?.line : frame.from;
        const to = data === rows ? frame.to : rows.at(-1)!.line - 1;
        return draftRoles({ ...cutting, from, to, header }, data, sample);
      },
    };
  },
  cut: cutDelimited,
};

function draftRoles(plan: Plan, rows: readonly Row[], { head, options }: Sample): Draft {
  const isAnki = ANKI.test(head);
  const columns = isAnki && !plan.header ? columnsOf(rows, ankiHeadings(head)) : columnsBy(plan, rows);
  const isFree = (options.column ?? options.clueColumn ?? options.groupColumn) === undefined && !isAnki;
  if (isFree && plan.header && hasGroupPerColumn(columns)) {
    const doubt = notice({ code: "group-per-column" }, "play-first-column", { column: "1" });
    return { plan: { ...plan, word: "all", group: "header" }, notices: [doubt] };
  }
  if (isFree && !plan.header && hasGroupPerRow(rows)) {
    const doubt = notice({ code: "group-per-row" }, "first-column-too", { column: "all" });
    return { plan: { ...plan, word: "all", group: 0 }, notices: [doubt] };
  }
  const draft = chooseColumns(plan, columns, options);
  const mayHaveHeader = options.column !== undefined && !plan.header && rows[0] && filled(rows[0]).every(startsCapital);
  return mayHaveHeader ? { ...draft, notices: [{ code: "doubtful-header" }] } : draft;
}

/** Tab-separated files seldom quote. Where each line is a whole row, a lone quotation mark is only text. */
function hasStrayQuote({ body }: Sample): boolean {
  const odd = body.filter(({ text }) => hasOddQuotes(text)).length;
  const areWholeRows = new Set(body.map(({ text }) => text.split("\t").length)).size === 1;
  return odd % 2 === 1 || (odd > 0 && areWholeRows);
}

/** Anki says in comments what its extra columns are: "#deck column:1". */
function ankiHeadings(head: string): string[] {
  const headings: string[] = [];
  for (const [, name, column] of head.matchAll(/^#(\w+) column:([1-9]\d?)\b/gm)) headings[Number(column) - 1] = name!;
  return headings;
}
