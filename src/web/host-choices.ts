import { HOST_NAMES, type HostName } from "../players/hosts.ts";

const DESCRIPTIONS: Record<HostName, { label: string; note: string }> = {
  greedy: { label: "Greedy", note: "Keeps the largest family of words." },
  perfect: { label: "Perfect", note: "Looks ahead to force the most misses." },
  sly: { label: "Sly", note: "Cheats at random, so it can be beaten." },
  honest: { label: "Honest", note: "Picks a word and keeps it. Plain hangman." },
};

export const HOST_CHOICES = HOST_NAMES.map((value) => ({ value, ...DESCRIPTIONS[value] }));
