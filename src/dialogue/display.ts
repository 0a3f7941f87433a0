import type { Family } from "../game/families.ts";

/** A line of a board or of a game's closing text. A terminal chooses its colour by `kind`. */
export interface DisplayLine {
  readonly kind: "misses" | "word" | "debug" | "outcome" | "note" | "plain";
  readonly text: string;
}

export function boardLines(
  guessed: readonly string[],
  missesLeft: number,
  places: readonly string[],
  alphabet: readonly string[],
): DisplayLine[] {
  const open = alphabet.map((letter) => (guessed.includes(letter) ? " " : letter));
  return [
    { kind: "plain", text: `letters not yet guessed: ${open.join("")}` },
    { kind: "misses", text: `misses remaining = ${missesLeft}` },
    { kind: "word", text: places.join(" ") },
  ];
}

export function plainText(lines: readonly DisplayLine[]): string {
  return lines.map(({ text }) => text).join("\n");
}

/** The table of families that debug mode prints, sorted by code point. */
export function familyLines(families: readonly Family[]): string {
  const sorted = families.toSorted((a, b) => byCodePoints(a.pattern, b.pattern));
  return [...sorted.map(({ pattern, size }) => `${pattern} : ${size}`), `# keys = ${families.length}`].join("\n");
}

function byCodePoints(a: string, b: string): number {
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  return (a.codePointAt(i) ?? -1) - (b.codePointAt(i) ?? -1);
}
