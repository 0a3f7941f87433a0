// Chooses the sentences that sum up a game. `wording/summary.ts` has the English of each.
import type { Coded } from "../basics/coded.ts";
import type { GradedMove, Story } from "./story.ts";

/** One of the player's moves. Its number counts from 1. */
type NamedMove = { number: number; letter: string };
/** The letter was in `inWords` of the `poolSize` words left. */
type LongShot = NamedMove & { inWords: number; poolSize: number };
/** Perfect play can take `par` misses, or more if that is not `proven`. */
type Odds = { par: number; proven: boolean; missesAllowed: number };
type EscapeLine = { guesses: readonly string[]; word: string };

/** Each code is one whole sentence. */
export type SummarySentences = {
  "not-over"(): string;
  won(values: { misses: number }): string;
  "won-against-odds"(values: { misses: number }): string;
  lost(): string;
  "lost-winnable"(): string;
  "lost-unwinnable"(): string;
  "lost-bad-odds"(): string;
  "gave-up"(): string;
  "gave-up-winnable"(): string;
  "gave-up-unwinnable"(): string;
  "gave-up-bad-odds"(): string;

  "always-certain"(): string;
  "is-still-certain"(values: { letter: string }): string;
  "was-still-certain"(values: { letter: string }): string;
  "turned-at-long-shot"(values: LongShot): string;
  "turned-at-reasonable"(values: NamedMove): string;
  "lucky-after-long-shot"(values: LongShot): string;
  "lucky-after-reasonable"(values: NamedMove): string;
  better(values: { letter: string }): string;
  "better-in-all"(values: { letter: string }): string;
  "better-in-some"(values: { letter: string; inWords: number }): string;
  "never-certain"(values: Odds): string;
  "not-certain-at-start"(values: Odds): string;
  "certainty-unproven"(): string;
  "certain-before"(values: NamedMove): string;
  "turning-point-unproven"(): string;
  "still-certain-unproven"(): string;

  "no-escape"(values: { host: string }): string;
  "escape-unproven"(): string;
  "is-escape"(values: { host: string }): string;
  "is-escape-too"(values: { host: string }): string;
  "is-escape-anyway"(values: { host: string }): string;
  "was-escape"(values: { host: string }): string;
  "was-escape-too"(values: { host: string }): string;
  "was-escape-anyway"(values: { host: string }): string;
  "line-from-start"(values: EscapeLine): string;
  "line-after-move"(values: EscapeLine & { number: number }): string;

  "best-moves"(values: { best: number; moves: number }): string;
  "unproven-moves"(values: { count: number }): string;
};

export type SummarySentence = Coded<SummarySentences>;

/** Four paragraphs. One that has nothing to tell is empty. */
export type GameSummary = Record<"result" | "turningPoint" | "wayOut" | "accuracy", readonly SummarySentence[]>;

/** Tells whether the game could have been won, where it turned, and what to play instead. */
export function summaryOf(story: Story): GameSummary {
  return {
    result: [result(story)],
    turningPoint: turningPoint(story),
    wayOut: wayOut(story),
    accuracy: accuracy(story),
  };
}

function result({ outcome, guarantee, findings, missesMade }: Story): SummarySentence {
  if (outcome === "playing") return { code: "not-over" };
  if (outcome === "won") {
    return { code: guarantee.kind === "never" ? "won-against-odds" : "won", values: { misses: missesMade } };
  }
  const ending = outcome === "lost" ? "lost" : "gave-up";
  const wasCertain = guarantee.kind === "unproven" ? guarantee.lastCertain !== undefined : guarantee.kind !== "never";
  if (wasCertain || findings.escape?.outcome === "found") return { code: `${ending}-winnable` };
  if (findings.escape?.outcome === "none") return { code: `${ending}-unwinnable` };
  return { code: guarantee.kind === "never" ? `${ending}-bad-odds` : ending };
}

function turningPoint({ outcome, guarantee, missesAllowed }: Story): SummarySentence[] {
  switch (guarantee.kind) {
    case "kept":
      return [{ code: "always-certain" }];
    case "open": {
      const code = outcome === "playing" ? "is-still-certain" : "was-still-certain";
      return [{ code, values: { letter: guarantee.letter } }];
    }
    case "lost":
      return mistake(guarantee.move, outcome === "won" ? "lucky-after" : "turned-at");
    case "never": {
      const { par, parAtLeast } = guarantee.opening;
      const values = { par: parAtLeast, proven: par === parAtLeast, missesAllowed };
      return [{ code: outcome === "won" ? "not-certain-at-start" : "never-certain", values }];
    }
    case "unproven": {
      if (outcome === "won") return [];
      if (!guarantee.lastCertain) return [{ code: "certainty-unproven" }];
      const { number, letter } = guarantee.lastCertain;
      return [
        { code: "certain-before", values: { number, letter } },
        { code: outcome === "lost" ? "turning-point-unproven" : "still-certain-unproven" },
      ];
    }
  }
}

/** The move that cost the guarantee, and the letter that would have kept it. */
function mistake(move: GradedMove, effect: "lucky-after" | "turned-at"): SummarySentence[] {
  const { number, letter, inWords, poolBefore } = move;
  const better = move.better!;
  if (move.grade === "reasonable") {
    return [
      { code: `${effect}-reasonable`, values: { number, letter } },
      { code: "better", values: { letter: better.letter } },
    ];
  }
  return [
    { code: `${effect}-long-shot`, values: { number, letter, inWords, poolSize: poolBefore } },
    better.inWords === poolBefore
      ? { code: "better-in-all", values: { letter: better.letter } }
      : { code: "better-in-some", values: { letter: better.letter, inWords: better.inWords } },
  ];
}

function wayOut({ findings, host, guarantee, outcome, moves }: Story): SummarySentence[] {
  const line = findings.escape;
  if (!line) return [];
  if (line.outcome === "none") return [{ code: "no-escape", values: { host } }];
  if (line.outcome === "timeout") {
    // If a win was ever certain then an escape exists, and the turning point has already said how it begins.
    const isInDoubt = guarantee.kind === "never" || (guarantee.kind === "unproven" && !guarantee.lastCertain);
    return isInDoubt ? [{ code: "escape-unproven" }] : [];
  }
  const { afterMoves, guesses, word } = line;
  const tense = outcome === "playing" && afterMoves === moves.length ? "is" : "was";
  const isUnguaranteed =
    guarantee.kind === "never" || (guarantee.kind === "lost" && afterMoves >= guarantee.move.number);
  const contrast = isUnguaranteed ? "-anyway" : guarantee.kind === "open" ? "-too" : "";
  return [
    { code: `${tense}-escape${contrast}`, values: { host } },
    afterMoves === 0
      ? { code: "line-from-start", values: { guesses, word } }
      : { code: "line-after-move", values: { guesses, word, number: afterMoves } },
  ];
}

function accuracy({ moves }: Story): SummarySentence[] {
  if (moves.length === 0) return [];
  const best = moves.filter((move) => move.grade === "best").length;
  const count = moves.filter((move) => move.grade === "unproven").length;
  const judged: SummarySentence = { code: "best-moves", values: { best, moves: moves.length } };
  return count === 0 ? [judged] : [judged, { code: "unproven-moves", values: { count } }];
}
