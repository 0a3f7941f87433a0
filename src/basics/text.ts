const QUOTED_LENGTH = 40;

/** Escapes the characters that could control a terminal or reorder a line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

/** A user's text, made short and safe for a message. */
export function quoted(text: string): string {
  const cut = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
  return `"${printable(cut)}"`;
}

/** Adds thousands separators. It avoids `Intl`, whose first use takes longer than a whole game. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 miss", "2 misses", "1,024 words". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

export function countedMisses(count: number): string {
  return counted(count, "miss", "misses");
}

/** Ascending whole numbers as "2-22, 28". */
export function ranges(numbers: readonly number[]): string {
  const firsts = numbers.filter((number) => !numbers.includes(number - 1));
  const lasts = numbers.filter((number) => !numbers.includes(number + 1));
  return firsts.map((first, run) => (first === lasts[run] ? first : `${first}-${lasts[run]}`)).join(", ");
}

/** Takes a few evenly spaced items, so that a sample of a sorted list is not only words that start with "a". */
export function sample<Item>(items: readonly Item[], count: number): Item[] {
  if (items.length <= count) return [...items];
  return Array.from({ length: count }, (_, i) => items[Math.floor(((i + 0.5) * items.length) / count)]!);
}
