import { readFileSync } from "node:fs";

/** The words of these files, which lie beside this one, without their comments. */
export function readEntries(files: readonly string[]): string[] {
  const text = files.map((file) => readFileSync(new URL(file, import.meta.url), "utf8")).join("\n");
  return text.replace(/^#.*/gm, "").trim().split(/\s+/);
}

/** Tells whether any of these files leaves a word out of a bundled list. */
export function loadBlocklist(files: readonly string[]): (word: string) => boolean {
  const entries = readEntries(files);
  const innocent = new Set(entries.filter((entry) => entry.startsWith("!")).map((entry) => entry.slice(1)));
  const patterns = entries.filter((entry) => !entry.startsWith("!")).map((entry) => entry.replaceAll("*", ".*"));
  const blocked = new RegExp(`^(?:${patterns.join("|")})$`);
  return (word) => blocked.test(word) && !innocent.has(word);
}
