import { type Line, share, survey } from "./layout.ts";

/** "1.", "(2)", "#3", "4-", "a)", "-", "•", and a check box after any of them. */
const MARKER = /^(?:[(#]?\d+(?:[.):]|\s*[-–—]|\s)|\(?[a-zA-Z][.)]\s|[-+–—•◦▪●·‣☐]|\*(?!\*))\s*(?:\[[ x]\]\s*)?/;

export function hasMarker(text: string): boolean {
  return MARKER.test(text.trim());
}

export function withoutMarker(text: string): string {
  return text.trim().replace(MARKER, "");
}

/** Half will do, since each item may have a line of its own below it. */
export function isMarkedList(lines: readonly Line[]): boolean {
  return share(survey(lines), ({ text }) => hasMarker(text)) >= 0.5;
}

/** A worksheet sets its list in columns, "1. apple  6. grape". Each item becomes a line. */
export function oneItemALine(lines: readonly Line[]): readonly Line[] {
  const itemsOf = (text: string) => text.trim().split(/\s(?=\d+[.)])/);
  const isInColumns = (text: string) => {
    const items = itemsOf(text);
    return items.length > 1 && items.every((item) => /^\d+[.)]\s*\p{L}[^:]*$/u.test(item));
  };
  if (!survey(lines).some(({ text }) => isInColumns(text))) return lines;
  return lines.flatMap((line) =>
    isInColumns(line.text) ? itemsOf(line.text).map((text) => ({ ...line, text })) : line,
  );
}
