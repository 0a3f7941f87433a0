import { strToU8, zipSync } from "fflate";

type Sheets = Record<string, readonly (readonly string[])[]>;

/** The smallest .xlsx file that holds these sheets. `otherParts` replace or add to its files. */
export function workbook(sheets: Sheets, otherParts: Record<string, string> = {}): Uint8Array {
  const names = Object.keys(sheets);
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet";
  const listed = names.map((name, i) => `<sheet name="${name}" r:id="s${i}"/>`);
  const links = names.map((_, i) => `<Relationship Id="s${i}" Type="${type}" Target="worksheets/${i}.xml"/>`);
  const parts = {
    "xl/workbook.xml": `<workbook><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}</Relationships>`,
    ...Object.fromEntries(Object.values(sheets).map((rows, i) => [`xl/worksheets/${i}.xml`, sheetXml(rows)])),
    ...otherParts,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), { level: 1 });
}

function sheetXml(rows: Sheets[string]): string {
  const cell = (text: string, column: number, row: number) =>
    `<c r="${String.fromCharCode(65 + column)}${row}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const xml = rows.map(
    (cells, i) => `<row r="${i + 1}">${cells.map((text, j) => cell(text, j, i + 1)).join("")}</row>`,
  );
  return `<worksheet><sheetData>${xml.join("")}</sheetData></worksheet>`;
}
