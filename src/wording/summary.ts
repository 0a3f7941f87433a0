import type { Escape } from "../analysis/escape.ts";
import type { GradedMove, Story } from "../analysis/story.ts";
import { counted, countedMisses, grouped } from "../basics/text.ts";

/** Whose game it was, to the reader. */
export type Subject = "You" | "The player";

/** A game's story in plain words: whether it could have been won, where it turned, and what to play instead. */
export function summarise(story: Story, subject: Subject = "You"): string[] {
  return Object.values(summaryParts(story, subject)).filter((text) => text !== undefined);
}

/** The summary's paragraphs by name, for a page that sets them apart. */
export function summaryParts(story: Story, subject: Subject) {
  return {
    result: result(story, subject),
    turningPoint: turningPoint(story),
    wayOut: wayOut(story),
    accuracy: accuracy(story, subject),
  };
}

function result({ outcome, guarantee, findings, missesMade }: Story, subject: Subject): string {
  if (outcome === "playing") return "The game is not over.";
  if (outcome === "won") {
    return `${subject} won with ${countedMisses(missesMade)}${guarantee.kind === "never" ? ", against the odds" : ""}.`;
  }
  const wasCertain = guarantee.kind === "unproven" ? guarantee.lastCertain !== undefined : guarantee.kind !== "never";
  if (wasCertain || findings.escape?.outcome === "found") return `${subject} ${outcome}, but could have won.`;
  if (findings.escape?.outcome === "none") return `${subject} ${outcome}, in a game that nobody could have won.`;
  return `${subject} ${outcome}${guarantee.kind === "never" ? ", with the odds on the host's side" : ""}.`;
}

function turningPoint({ outcome, guarantee, missesAllowed }: Story): string | undefined {
  switch (guarantee.kind) {
    case "kept":
      return "The win was certain at every move, whatever the host did.";
    case "open":
      return `A win ${outcome === "playing" ? "is" : "was"} still guaranteed, with "${guarantee.letter}" as the next guess.`;
    case "lost": {
      const turn = outcome === "won" ? "It took some luck after" : "The game turned at";
      return `${turn} ${named(guarantee.move)}, ${whatWentWrong(guarantee.move)}, the win was still certain.`;
    }
    case "never": {
      const { par, parAtLeast } = guarantee.opening;
      const forced = `${countedMisses(parAtLeast)}${par === parAtLeast ? "" : " or more"}`;
      const odds = `even perfect play can take ${forced} (that number is called par), and the game ends at miss ${missesAllowed}`;
      return `No win could be guaranteed${outcome === "won" ? " at the start" : ""}: ${odds}.`;
    }
    case "unproven": {
      if (outcome === "won") return undefined;
      if (!guarantee.lastCertain) return "Whether a win could be guaranteed is unproven.";
      const doubt = outcome === "lost" ? "Where it slipped away" : "Whether that lasted";
      return `A win was certain before ${named(guarantee.lastCertain)}. ${doubt} is unproven.`;
    }
  }
}

function whatWentWrong(move: GradedMove): string {
  const { letter, inWords } = move.better!;
  return move.grade !== "reasonable"
    ? `which was in ${shareOfPool(move)}. With "${letter}", which was in ${inWords === move.poolBefore ? "every one" : grouped(inWords)}`
    : `a reasonable guess: only perfect play kept the guarantee. With "${letter}"`;
}

function wayOut({ findings, host, guarantee, outcome, moves }: Story): string | undefined {
  const line = findings.escape;
  if (!line) return undefined;
  if (line.outcome === "none") return `There was no escape: no line of guesses beats the ${host} host.`;
  if (line.outcome === "timeout") {
    // Where a win was certain an escape exists, and the turning point has told how to begin.
    const isInDoubt = guarantee.kind === "never" || (guarantee.kind === "unproven" && !guarantee.lastCertain);
    return isInDoubt ? "The search for an escape stopped at its limit. One may still exist." : undefined;
  }
  const isUnguaranteed =
    guarantee.kind === "never" || (guarantee.kind === "lost" && line.afterMoves >= guarantee.move.number);
  const isStillThere = outcome === "playing" && line.afterMoves === moves.length;
  const there = `${isUnguaranteed ? "Even so, there" : "There"} ${isStillThere ? "is" : "was"}`;
  return `${there}${guarantee.kind === "open" ? " also" : ""} an escape, because the ${host} host is predictable. ${lineText(line)}`;
}

function lineText({ afterMoves, guesses, word }: Extract<Escape, { outcome: "found" }>): string {
  const from = afterMoves === 0 ? "From the start" : `After move ${afterMoves}`;
  return `${from}, guessing ${guesses.join(", ")} wins with "${word}".`;
}

function accuracy({ moves }: Story, subject: Subject): string | undefined {
  if (moves.length === 0) return undefined;
  const best = moves.filter((move) => move.grade === "best").length;
  const unproven = moves.filter((move) => move.grade === "unproven").length;
  const judged = `${subject} found a best letter on ${best} of ${counted(moves.length, "move")}.`;
  return unproven === 0 ? judged : `${judged} The search stopped at its limit on ${unproven}, marked unproven.`;
}

function named({ number, letter }: GradedMove): string {
  return `move ${number} ("${letter}")`;
}

/** "3 of the 53 words left". */
export function shareOfPool({ inWords, poolBefore }: GradedMove): string {
  if (inWords === 0) return poolBefore === 1 ? "no word left" : `none of the ${grouped(poolBefore)} words left`;
  return `${grouped(inWords)} of the ${grouped(poolBefore)} words left`;
}
