// Decides when a program has finished its reply.
import { setImmediate as nextRound } from "node:timers/promises";
import type { Patience, Reply } from "../../check/program.ts";
import { lastLine } from "../../check/screen.ts";
import type { Child } from "./child.ts";

const SCALE: Record<Patience, number> = { little: 0.25, usual: 1, great: 3 };

/** In seconds, at the usual patience. Neither of the first two grows with the machine's load. */
const LIMITS = {
  /** Of processor time. A start may include a compiler's work. */
  cpu: { start: 60, guess: 4 },
  /** Neither running, printing nor reading. */
  idle: { start: 20, guess: 10 },
  /** By the clock, for one reply. */
  whole: 120,
};

/** Where the system does not say that a program reads: the seconds of silence that are taken for it. */
const SILENCE = { afterKnownPrompt: 0.002, afterOpenLine: 0.3, afterLine: 2, beforeAnyOutput: 3, beyondAnyPause: 6 };
const OPEN_LINE = /[:>?)\]] *$/;
const LONGEST_POLL_MS = 50;

/** Serves all the games of one program, and learns from them. */
export class Listener {
  /** Whether the system has ever shown the program reading. If so, silence means little. */
  canSeeReading = false;
  readonly #prompts = new Set<string>();

  async reply(child: Child, stage: "start" | "guess", patience: Patience): Promise<Reply> {
    const ending = await this.#ending(child, stage, patience);
    return { text: child.take(), ...ending };
  }

  /** All that it prints from now until it ends, or is seen not to. */
  async rest(child: Child, patience: Patience): Promise<string> {
    const deadline = performance.now() + 1000 * LIMITS.idle.start * SCALE[patience];
    while (!child.end && !child.isFlooding && performance.now() < deadline) await child.news(LONGEST_POLL_MS);
    return child.take();
  }

  async #ending(child: Child, stage: "start" | "guess", patience: Patience): Promise<Omit<Reply, "text">> {
    const scale = SCALE[patience];
    const startedAt = performance.now();
    let cpuAtStart: number | undefined;
    let idleSeconds = 0;
    let { activeAt } = child;

    for (let poll = 1; ; poll = Math.min(poll * 1.5, LONGEST_POLL_MS)) {
      await child.news(poll);
      const isNews = child.activeAt !== activeAt;
      activeAt = child.activeAt;
      if (child.isFlooding) return { state: "flood" };
      if (child.end) return { state: child.end };
      const activity = child.isExiting ? "running" : child.watcher.activity();
      if (activity === "reading") {
        this.canSeeReading = true;
        await drain(child);
        this.#prompts.add(promptKey(child.text));
        return { state: "waiting" };
      }

      // Counted poll by poll, so that time in which this process itself was held up does not count.
      idleSeconds = isNews || activity === "running" ? 0 : idleSeconds + poll / 1000;
      if (isNews) poll = 1 / 1.5;
      if (idleSeconds > 0 && idleSeconds >= this.#silence(child, activity === "polling", stage, patience)) {
        this.#prompts.add(promptKey(child.text));
        return { state: "waiting", isTimed: true };
      }
      if (idleSeconds > LIMITS.idle[stage] * scale) return { state: "hang", isTimed: !this.canSeeReading };

      const seconds = (performance.now() - startedAt) / 1000;
      if (seconds > LIMITS.whole * scale) return { state: isNews ? "flood" : "hang", isTimed: true };
      if (seconds < 0.2) continue;
      const cpu = child.watcher.cpuSeconds();
      cpuAtStart ??= cpu;
      if (cpu - cpuAtStart > LIMITS.cpu[stage] * scale) return { state: "hang" };
    }
  }

  /** The seconds of silence after which it is taken to be waiting. */
  #silence(child: Child, isPolling: boolean, stage: "start" | "guess", patience: Patience): number {
    if (this.canSeeReading && !isPolling) return Number.POSITIVE_INFINITY;
    const { text } = child;
    const scale = Math.max(1, SCALE[patience]);
    if (!text.trim())
      return stage === "guess" && child.hasPrinted ? Number.POSITIVE_INFINITY : SILENCE.beforeAnyOutput * scale;
    if (patience !== "great" && this.#prompts.has(promptKey(text))) return SILENCE.afterKnownPrompt;
    if (this.canSeeReading) return SILENCE.beyondAnyPause * scale;
    return (OPEN_LINE.test(text) ? SILENCE.afterOpenLine : SILENCE.afterLine) * scale;
  }
}

const promptKey = (text: string) => lastLine(text).replace(/\d+/g, "0");

/** Takes in what it wrote before it stopped. A whole round of the event loop lies between two of these turns. */
async function drain(child: Child): Promise<void> {
  for (let activeAt = -1; activeAt !== child.activeAt; ) {
    activeAt = child.activeAt;
    await nextRound();
    await nextRound();
  }
}
