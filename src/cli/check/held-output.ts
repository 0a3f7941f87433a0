// C and some others hold back what they print to a pipe, prompts included, until they end.
import { spawnSync } from "node:child_process";

/** The environment that tells a program not to, where it can be told. */
export function unbufferedEnvironment(): NodeJS.ProcessEnv {
  const { ASAN_OPTIONS = "" } = process.env;
  return {
    ...process.env,
    ...(process.platform === "linux" ? stdbufSettings() : { STDBUF1: "U" }),
    PYTHONUNBUFFERED: "1",
    PYTHONDONTWRITEBYTECODE: "1",
    PYTHONIOENCODING: "utf-8",
    // A program built with the address sanitiser would refuse stdbuf's library, and end in error over a leak.
    ASAN_OPTIONS: `verify_asan_link_order=0:detect_leaks=0:${ASAN_OPTIONS}`,
  };
}

/** stdbuf only sets variables, so asking once for them saves a process in every game. */
function stdbufSettings(): Record<string, string> {
  const { stdout } = spawnSync("stdbuf", ["-o0", "env"], { encoding: "utf8" });
  const settings = (stdout ?? "").matchAll(/^(LD_PRELOAD|_STDBUF_O)=(.*)$/gm);
  return Object.fromEntries(Array.from(settings, ([, name, value]) => [name, value]));
}

interface Phrase {
  readonly wording: string;
  readonly end: number;
}

function phrasesAboutGuessing(text: string): Phrase[] {
  return [...text.matchAll(/[^\n:>?]+[\n:>?]?/g)]
    .filter(([phrase]) => /\b(guess|letter)\b/i.test(phrase))
    .map(({ 0: phrase, index }) => ({ wording: phrase.trim().replace(/\d+/g, "0"), end: index + phrase.length }));
}

/** What asks for a guess in a whole game's output: it comes on every turn, and after anything else that does. */
export function guessPrompt(text: string): string | undefined {
  const counts = new Map<string, number>();
  for (const { wording } of phrasesAboutGuessing(text)) counts.set(wording, (counts.get(wording) ?? 0) + 1);
  const most = Math.max(2, ...counts.values());
  return [...counts].findLast(([, count]) => count === most)?.[0];
}

/** Cuts a whole game's output after each prompt. */
export function splitAtPrompts(text: string, prompt: string | undefined): string[] {
  const ends = phrasesAboutGuessing(text).flatMap(({ wording, end }) => (wording === prompt ? [end] : []));
  return [0, ...ends].map((start, index) => text.slice(start, ends[index]));
}
