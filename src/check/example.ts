// From the games in which a check failed to one small example that is known to be true.
import type { Approach } from "./conversation.ts";
import type { CheckId, Trial, TrialOutcome } from "./findings.ts";
import { type Case, firstResult, type Patience } from "./program.ts";
import { type Fault, isSlow } from "./result.ts";
import { shrink } from "./shrink.ts";

export interface Evidence {
  readonly trial: Trial;
  readonly outcome: TrialOutcome;
}

interface Example {
  /** With its guesses cut at the fault. */
  readonly game: Case;
  readonly fault: Fault;
  readonly outcome: TrialOutcome;
}

/** How often a game is played again, to see whether it goes wrong by chance, and then to make it go wrong again. */
const REPEATS = 4;
/** How many failed games are tried again with more patience before the fault is put down to a slow moment. */
const MOST_CONFIRMATIONS = 4;

export async function exampleOf(check: CheckId, evidence: readonly Evidence[], approach: Approach) {
  const exampleIn = (game: Case, outcome: TrialOutcome): Example | undefined => {
    const fault = outcome.findings.find((finding) => finding.check === check && finding.fault)?.fault;
    return fault && { game: { ...game, guesses: game.guesses.slice(0, fault.moves.length) }, fault, outcome };
  };
  const candidates = evidence
    .flatMap(({ trial, outcome }) => {
      const example = exampleIn(trial.testCase, outcome);
      return example ? [{ trial, example }] : [];
    })
    .sort((a, b) => sizeOf(a.example) - sizeOf(b.example));

  for (const { trial, example } of candidates.slice(0, MOST_CONFIRMATIONS)) {
    const replay = async (game: Case, patience: Patience) => {
      const again = exampleIn(game, await trial.run(game, patience));
      return again?.fault.kind === example.fault.kind ? again : undefined;
    };
    // Where silence was taken for a sign, only a second, far more patient game counts against the program.
    const isCertain = !example.outcome.conversation.isTimed || example.fault.kind === "crash";
    const confirmed = isCertain ? example : await replay(trial.testCase, "great");
    if (!confirmed) continue;
    const canShrink = !trial.isFixed && confirmed.fault.moves.length > 0;
    return canShrink ? shrunk(confirmed, replay, approach) : withDialogue(confirmed, false);
  }
  return undefined;
}

/** An example with no moves cannot be shrunk, so it comes last. */
const sizeOf = ({ game, fault }: Example) => (fault.moves.length > 0 ? game.words.length + game.guesses.length : 1000);

async function shrunk(
  example: Example,
  replay: (game: Case, patience: Patience) => Promise<Example | undefined>,
  { program: { lanes }, patience }: Approach,
): Promise<Fault> {
  const repeats = Array.from({ length: REPEATS }, (_, index) => index);
  // The tries of a slow fault are hurried and not repeated, and the result is played once more at the usual pace.
  const isHurried = isSlow(example.fault);
  const passesOnce = ({ game }: Example) =>
    firstResult(isHurried ? [] : repeats, lanes, async () => ((await replay(game, patience)) ? undefined : true));
  const isFlaky = Boolean(await passesOnce(example));
  const retry = (game: Case) =>
    firstResult(isFlaky ? repeats : [0], 1, () => replay(game, isHurried ? "little" : patience));

  const smallest = await shrink(example, lanes, retry);
  if (smallest === example) return withDialogue(example, isFlaky);
  const { isTimed } = smallest.outcome.conversation;
  const isCertain = isFlaky || !(isHurried || isTimed);
  const confirmed = isCertain ? smallest : await replay(smallest.game, isTimed ? "great" : patience);
  return withDialogue(confirmed ?? example, isFlaky || Boolean(await passesOnce(confirmed ?? example)));
}

function withDialogue({ fault, outcome: { conversation } }: Example, isFlaky: boolean): Fault {
  const { exchanges, testCase } = conversation;
  // What was typed after the guess that went wrong is no part of the example, unless it shows a game that goes on.
  const letter = fault.moves.at(-1)?.letter;
  const last = exchanges.findLastIndex(({ typed }) => typed === letter);
  const shown =
    (fault.kind === "dialogue" || fault.kind === "misses") && letter ? exchanges.slice(0, last + 1) : exchanges;
  const details = {
    isFlaky,
    ...fault.details,
    dialogue: shown.slice(letter && last >= 0 ? last : -1),
    typed: shown.flatMap(({ typed }) => typed ?? []),
  };
  return { ...fault, dictionary: testCase.words, details };
}
