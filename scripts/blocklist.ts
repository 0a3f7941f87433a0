import { readFileSync } from "node:fs";

/** Tells whether `blocklist.txt` leaves a word out of the bundled lists. */
export function loadBlocklist(): (word: string) => boolean {
  const text = readFileSync(new URL("blocklist.txt", import.meta.url), "utf8");
  const entries = text.replace(/^#.*/gm, "").trim().split(/\s+/);
  const innocent = new Set(entries.filter((entry) => entry.startsWith("!")).map((entry) => entry.slice(1)));
  const patterns = entries.filter((entry) => !entry.startsWith("!")).map((entry) => entry.replaceAll("*", ".*"));
  const blocked = new RegExp(`^(?:${patterns.join("|")})$`);
  return (word) => blocked.test(word) && !innocent.has(word);
}
