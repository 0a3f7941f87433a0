// Step 2: a plan for a page. All the reader's guesswork is in this folder, and in each layout's `offer`.
import { HangmanError } from "../../basics/error.ts";
import { counted, quoted } from "../../basics/text.ts";
import type { Page } from "../decode/pages.ts";
import { isHeading } from "../extract/lines.ts";
import { LAYOUTS } from "../layouts/index.ts";
import type { Draft } from "../layouts/layout.ts";
import { type Notice, notice, type ReadOptions } from "../notice.ts";
import { CLOSE_CALL, MOST } from "./evidence.ts";
import { isDoubtful } from "./headings.ts";
import { type Sample, sampleOf } from "./sample.ts";

export function detect(page: Page, options: ReadOptions): Draft {
  const sample = sampleOf(page, options);
  if (options.layout !== undefined) return LAYOUTS[layoutNamed(options.layout)]!.offer(sample).draft();

  refuseMarkup(sample.head);
  const closeCalls = doubtAboutHeadings(sample);
  for (const [name, layout] of Object.entries(LAYOUTS)) {
    const { evidence, draft } = layout.offer(sample);
    if (evidence > MOST) {
      const { plan, notices = [] } = draft();
      return { plan, notices: [...notices, ...closeCalls] };
    }
    const other = `another reading is ${layout.description}`;
    if (evidence > CLOSE_CALL) closeCalls.push(notice(other, "take it", { layout: name }));
  }
  throw new Error("one word a line fits any text");
}

function doubtAboutHeadings({ frame, lines }: Sample): Notice[] {
  const headings = isDoubtful(frame.headings) ? lines.filter((line) => isHeading(line, frame.headings)) : [];
  if (headings.length === 0) return [];
  const text = `${counted(headings.length, "line")}, such as ${quoted(headings[0]!.text)}, are read as headings`;
  return [notice(text, "play every line", { layout: "plain" })];
}

function layoutNamed(name: string): string {
  if (Object.hasOwn(LAYOUTS, name.toLowerCase())) return name.toLowerCase();
  throw new HangmanError(
    "bad-layout",
    `there is no layout ${quoted(name)}; the layouts are ${Object.keys(LAYOUTS).join(", ")}`,
  );
}

function refuseMarkup(head: string): void {
  const start = head.slice(0, 2000).trimStart();
  // Flash cards have tags too, in cells between tabs.
  if (!/^<(?:[?!]|[a-z][^>]*>[\s\S]*<)/i.test(start) || /^<(?:b|i|u|div|span|font)\b.*\S\t\S/i.test(start)) return;
  const kind = /<(?:!doctype html|html|head|body|p|div|ul|table)\b/i.test(start) ? "a web page (HTML)" : "XML";
  throw new HangmanError("markup", `this is ${kind}, not a word list; download the raw list, or save as CSV or text`);
}
