// An .xlsx workbook as pages of tab-separated text. This file and its libraries are loaded only when one is met.
import { decodeXML } from "entities/decode";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { HangmanError } from "../../basics/error.ts";
import { readingRefusal } from "../refusals.ts";
import { MAX_FILE_BYTES } from "../size.ts";
import type { Page } from "./text.ts";

/** The library fills in every cell up to the last row and column that a sheet uses. */
const MOST_CELLS = 10_000_000;
/** It also copies a sheet's rows after each chunk, and with many more it can run out of stack on a busy machine. */
const MOST_ROWS = 100_000;
/** A row that holds only formats. Whoever colours a whole column may make a million of them. */
const EMPTY_ROW = /<row r="\d+"[^<>]*?(?:\/>|>(?:<c [^<>]*?(?:\/>|><\/c>)){0,999}<\/row>)/g;
const HIDDEN_SHEET = /<(?:\w+:)?sheet(?=\s[^<>]*?\bstate=["'](?:hidden|veryHidden))[^<>]*?\sname=(["'])(.*?)\1/g;

export async function sheetsOf(bytes: Uint8Array): Promise<Page[]> {
  const sheets = await read(bytes).catch((error: Error) => {
    throw error instanceof HangmanError ? error : readingRefusal("damaged-workbook", { cause: String(error.message) });
  });
  const pages = sheets.filter(({ text }) => text.trim() !== "");
  if (pages.every(({ isHidden }) => isHidden)) throw readingRefusal("empty-workbook");
  return pages;
}

async function read(bytes: Uint8Array): Promise<Page[]> {
  const parts = unpacked(bytes);
  if (!parts["xl/workbook.xml"]) throw readingRefusal("other-archive");
  const texts = Object.entries(parts).map(([name, part]) => {
    const xml = strFromU8(part);
    const filled = xml.replace(EMPTY_ROW, "");
    if (filled.length < xml.length) parts[name] = strToU8(filled);
    return filled;
  });
  const hasTooManyRows = (xml: string) => xml.split(/<(?:\w+:)?row\b/, MOST_ROWS + 2).length > MOST_ROWS + 1;
  if (texts.some(hasTooManyRows)) throw readingRefusal("workbook-rows", { most: MOST_ROWS });
  const cells = texts.reduce((sum, xml) => sum + cellsSpanned(xml), 0);
  if (cells > MOST_CELLS) throw readingRefusal("workbook-cells", { most: MOST_CELLS });
  // The library takes only an archive, and sets no limit. It is given the checked parts, stored as they are.
  const sheets = await readXlsxFile(zipSync(parts, { level: 0 }).buffer);
  const hidden = [...strFromU8(parts["xl/workbook.xml"]).matchAll(HIDDEN_SHEET)].map((tag) => decodeXML(tag[2]!));
  // The library gives no data for a tab that is a chart.
  const textOf = (data: unknown[][] = []) => data.map(lineOf).join("\n");
  return sheets.map(({ sheet, data }) => ({ text: textOf(data), sheet, isHidden: hidden.includes(sheet) }));
}

/** A part is cut off at the size that it declares, so the sum of those bounds the memory. */
function unpacked(bytes: Uint8Array): Record<string, Uint8Array> {
  let total = 0;
  return unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/^xl\/.*\.xml(?:\.rels)?$/.test(name)) return false;
      total += Math.max(size, originalSize);
      if (total > MAX_FILE_BYTES) throw readingRefusal("workbook-bytes");
      return true;
    },
  });
}

/** The last row, times the last column that holds a value. */
function cellsSpanned(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters = "", row, end] of xml.matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)["'][^<>]{0,500}?(\/?)>/gi)) {
    const column = [...letters.toUpperCase()].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
    rows = Math.max(rows, Number(row));
    if (end !== "/") columns = Math.max(columns, column);
  }
  return rows * columns;
}

function lineOf(row: readonly unknown[]): string {
  const cells = row.map((value) => {
    if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? "";
    const text = String(value ?? "").replace(/\s+/g, " ");
    return row.length > 1 && text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;
  });
  return cells.join("\t");
}
