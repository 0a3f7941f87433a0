// What kind of line a typed list is made of. Titles and prose show by being of another kind.
import { listed } from "../extract/cells.ts";
import { HEADING_STYLES, hasBlankToFill, hasMarker, type TextLine } from "../extract/lines.ts";
import { isList, isSentence, tokens } from "./evidence.ts";
import { isGreeting, isSignOff } from "./vocabulary.ts";

export type Kind = "item" | "labelled" | "row" | "defined" | "word" | "sentence" | "phrase";

export interface Look {
  readonly kind: Kind;
  /** The lines of that kind. */
  readonly lines: readonly TextLine[];
  /** Every kind that occurs from the first of them to the last. */
  readonly kindsWithin: ReadonlySet<Kind>;
}

export function kindOf({ text }: TextLine): Kind {
  const line = text.trim();
  const parts = line.split(/:|words[^,:]{0,20} are /);
  if (hasMarker(line)) return "item";
  if (isList(parts.at(-1)!)) return parts.length > 1 ? "labelled" : "row";
  if (/\S\t|\||[,;]\S/.test(text)) return "row";
  if (/[:=—]\s*\S|\s[-–]\s/.test(line)) return "defined";
  if (tokens(line).length === 1) return "word";
  return isSentence(line) ? "sentence" : "phrase";
}

export function lookOf(lines: readonly TextLine[]): Look {
  const kinds = lines.map(kindOf);
  const weights = new Map<Kind, number>();
  for (const [i, kind] of kinds.entries()) weights.set(kind, (weights.get(kind) ?? 0) + weightOf(lines[i]!, kind));
  const [kind] = [...weights].reduce((best, each) => (each[1] >= best[1] ? each : best));
  return {
    kind,
    lines: lines.filter((_, i) => kinds[i] === kind),
    kindsWithin: new Set(kinds.slice(kinds.indexOf(kind), kinds.lastIndexOf(kind) + 1)),
  };
}

/** It ends in a colon, is underlined, greets, or has a blank for a pupil's name. */
export function isPlainlyTitle(line: TextLine): boolean {
  const text = line.text.trim();
  return HEADING_STYLES.colon(line) || HEADING_STYLES.underlined(line) || isGreeting(text) || hasBlankToFill(text);
}

/** In a short letter the prose has more lines than the list, so a line counts for the entries that it would give. */
function weightOf(line: TextLine, kind: Kind): number {
  if (kind === "sentence" || isPlainlyTitle(line) || isSignOff(line.text)) return 1 / 4;
  return kind === "row" || kind === "labelled" ? listed(line.text).length : 1;
}
