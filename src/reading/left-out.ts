// Nothing vanishes: text that becomes no word, clue or group is counted, and named for what it is.
import type { SkipTally } from "../words/skipped.ts";
import { holdsWords } from "./detect/columns.ts";
import type { Detection } from "./detect/index.ts";
import { headingRole } from "./detect/vocabulary.ts";
import type { LeftOutKind } from "./extract/lines.ts";
import type { Notice, Remedy } from "./notice.ts";

const PLACES_NAMED = 5;
const EVERY_LINE: Remedy = { code: "every-line", options: { layout: "plain" } };
const EVERY_LIST: Remedy = { code: "every-list", options: { column: "all" } };

export class LeftOut {
  readonly #tallies = new Map<LeftOutKind, { count: number; example: string; places: Set<string | number> }>();
  readonly #titles: SkipTally;

  constructor(titles: SkipTally) {
    this.#titles = titles;
  }

  add(kind: LeftOutKind, text: string, line: number, place: string | number = ""): void {
    // Numbers, code fences and Anki's settings are not text.
    if (!/\p{L}/u.test(text) || (kind === "comment" && /^(?:```|#(?:separator|html|\w+ column):)/.test(text))) return;
    if (kind === "title") this.#titles.add("title", text, line);
    const tally = this.#tallies.get(kind) ?? { count: 0, example: text, places: new Set() };
    if (tally.count++ === 0) this.#tallies.set(kind, tally);
    if (tally.places.size < PLACES_NAMED) tally.places.add(place);
  }

  /** An option is offered only where what was left out looks like words to play. */
  notices({ plan, columns = [] }: Detection): Notice[] {
    return [...this.#tallies].map(([kind, { places, ...values }]): Notice => {
      if (kind === "comment" || kind === "remark") return { code: `${kind}s`, values };
      if (kind === "title") {
        const mayBeEntry = plan.layout === "lines" && !plan.marked && !plan.headings && values.count === 1;
        return { code: "titles", values, remedy: mayBeEntry ? EVERY_LINE : undefined };
      }
      if (kind === "key") {
        const holdsList = plan.omit?.some((key) => places.has(key) && !headingRole(key));
        const keys = [...places].map(String);
        return { code: "unused-keys", values: { ...values, keys }, remedy: holdsList ? EVERY_LIST : undefined };
      }
      const names = [...places].map(Number).map((index) => ({ index, heading: columns[index]?.heading ?? "" }));
      const words = columns.find((each) => places.has(each.index) && each.index !== plan.clue && holdsWords(each));
      const remedy: Remedy | undefined = words && { code: "other-column", options: { column: `${words.index + 1}` } };
      return { code: "unused-columns", values: { ...values, columns: names }, remedy };
    });
  }
}
