import type { Page } from "../decode/text.ts";
import { isHeading } from "../extract/lines.ts";
import { LAYOUTS } from "../layouts/index.ts";
import type { Draft } from "../layouts/layout.ts";
import { type Notice, notice, type ReadOptions } from "../notice.ts";
import type { LayoutName } from "../plan.ts";
import { readingRefusal } from "../refusals.ts";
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
    const other = { code: "other-layout", values: { layout: name as LayoutName } } as const;
    if (evidence > CLOSE_CALL) closeCalls.push(notice(other, "other-layout", { layout: name }));
  }
  throw new Error("one word a line fits any text");
}

function doubtAboutHeadings({ frame, lines }: Sample): Notice[] {
  const headings = isDoubtful(frame.headings) ? lines.filter((line) => isHeading(line, frame.headings)) : [];
  if (headings.length === 0) return [];
  const values = { count: headings.length, example: headings[0]!.text };
  return [notice({ code: "doubtful-headings", values }, "every-line", { layout: "plain" })];
}

function layoutNamed(name: string): string {
  if (Object.hasOwn(LAYOUTS, name.toLowerCase())) return name.toLowerCase();
  throw readingRefusal("no-such-layout", { layout: name, layouts: Object.keys(LAYOUTS) });
}

function refuseMarkup(head: string): void {
  const start = head.slice(0, 2000).trimStart();
  // Flash cards have tags too, in cells between tabs.
  if (!/^<(?:[?!]|[a-z][^>]*>[\s\S]*<)/i.test(start) || /^<(?:b|i|u|div|span|font)\b.*\S\t\S/i.test(start)) return;
  throw readingRefusal(/<(?:!doctype html|html|head|body|p|div|ul|table)\b/i.test(start) ? "web-page" : "xml");
}
