import picocolors from "picocolors";
import { splitLetters } from "../words/letters.ts";

export type Colours = ReturnType<typeof picocolors.createColors>;

/** Colour is for a terminal alone, and NO_COLOR turns it off there. */
export function coloursFor(isWanted = true): Colours {
  const { NO_COLOR, TERM } = process.env;
  return picocolors.createColors(isWanted && process.stdout.isTTY === true && !NO_COLOR && TERM !== "dumb");
}

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(data: unknown): void {
  print(JSON.stringify(data, null, 2));
}

export function notify(message: string): void {
  process.stderr.write(`evil-hangman: ${message}\n`);
}

export interface TableColumn<Row> {
  readonly heading: string;
  readonly cell: (row: Row) => string;
  readonly align?: "right";
  readonly paint?: (text: string, row: Row) => string;
}

export function table<Row>(columns: readonly TableColumn<Row>[], rows: readonly Row[], colours: Colours): string {
  const width = (text: string) => splitLetters(text).length;
  const laidOut = columns.map(({ heading, cell, align, paint = (text) => text }) => {
    const cells = rows.map(cell);
    const widest = Math.max(width(heading), ...cells.map(width));
    const pad = (text: string, painted: string) => {
      const gap = " ".repeat(widest - width(text));
      return align === "right" ? gap + painted : painted + gap;
    };
    return [pad(heading, colours.dim(heading)), ...cells.map((text, i) => pad(text, paint(text, rows[i]!)))];
  });
  return Array.from({ length: rows.length + 1 }, (_, line) =>
    laidOut
      .map((cells) => cells[line])
      .join("  ")
      .trimEnd(),
  ).join("\n");
}

/** Breaks prose at spaces, to the terminal's width or less. */
export function wrapped(text: string): string {
  if (!process.stdout.isTTY) return text;
  const width = Math.max(20, Math.min(process.stdout.columns || 80, 100) - 1);
  return text.replace(new RegExp(`(.{1,${width}})(?: +|$)`, "gm"), "$1\n").replace(/\n$/, "");
}
