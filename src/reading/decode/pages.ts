import type { Notice } from "../notice.ts";
import { readingRefusal } from "../refusals.ts";
import { checkFileSize } from "../size.ts";
import { decodeText, type Page } from "./text.ts";

/** A line or a bracket takes far more memory than its byte, so a file of little else could exhaust it. */
const LIMITS = [
  { what: "lines", marks: ["\n", "\r"], most: 6_000_000 },
  { what: "commas", marks: [","], most: 12_000_000 },
  { what: "brackets", marks: ["[", "{"], most: 3_000_000 },
] as const;

export interface Pages {
  readonly pages: readonly Page[];
  readonly encoding: string;
  readonly doubt?: Notice | undefined;
}

export function isZip(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";
}

export function decodeTextFile(bytes: Uint8Array, encoding: string | undefined, locale: string): Pages {
  checkFileSize(bytes.length);
  if (isZip(bytes)) throw readingRefusal("needs-async");
  const { text, ...rest } = decodeText(bytes, encoding, locale);
  if (text.trim() === "") throw readingRefusal("empty-file");
  return { pages: [{ text }], ...rest };
}

export async function decodeWorkbook(bytes: Uint8Array): Promise<Pages> {
  checkFileSize(bytes.length);
  const { sheetsOf } = await import("./workbook.ts");
  return { pages: await sheetsOf(bytes), encoding: "xlsx" };
}

export function checkPageSize({ text }: Page): void {
  for (const { what, marks, most } of LIMITS) {
    if (text.length <= most || marks.every((mark) => occurrences(text, mark) <= most)) continue;
    throw readingRefusal("too-many-marks", { marks: what, most });
  }
}

function occurrences(text: string, mark: string): number {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) count++;
  return count;
}
