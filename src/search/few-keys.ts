// Which letters become the keys of a proof. Fewer are better, but the fewest are hard to find, so the choice is greedy.
import { bitCount } from "../words/word-table.ts";
import { type LetterSet, lowestBit } from "./letter-set.ts";

/**
 * Few letters of a set without which the others lean on each other in no cycle: a feedback vertex set.
 * `leansOn` gives, per bit, the keys of that letter's refutation.
 */
export function cycleBreakers(letters: LetterSet, leansOn: Int32Array): LetterSet {
  let breakers = 0;
  for (let left = tangledPart(letters, leansOn); left !== 0; left = tangledPart(left & ~breakers, leansOn)) {
    breakers |= busiest(left, leansOn);
  }
  return breakers;
}

/** Takes off letters that lean on none, or that none leans on, for they are in no cycle. */
function tangledPart(letters: LetterSet, leansOn: Int32Array): LetterSet {
  let left = letters;
  for (let before = 0; before !== left; ) {
    before = left;
    let leanedOn = 0;
    for (let rest = left; rest !== 0; rest &= rest - 1) {
      const keys = leansOn[lowestBit(rest)]! & left;
      if (keys === 0) left &= ~(rest & -rest);
      leanedOn |= keys;
    }
    left &= leanedOn;
  }
  return left;
}

/** The letter with most paths through it. The commonest wins a tie, so that different proofs tend to share keys. */
function busiest(letters: LetterSet, leansOn: Int32Array): LetterSet {
  let best = 0;
  let mostPaths = 0;
  for (let rest = letters; rest !== 0; rest &= rest - 1) {
    let leaners = 0;
    for (let others = letters; others !== 0; others &= others - 1) {
      if (leansOn[lowestBit(others)]! & rest & -rest) leaners++;
    }
    const paths = leaners * bitCount(leansOn[lowestBit(rest)]! & letters);
    if (paths <= mostPaths) continue;
    mostPaths = paths;
    best = rest & -rest;
  }
  return best;
}

/** Few bits that meet every one of the sets. The commonest letter wins a tie. */
export function oneOfEach(sets: readonly number[]): number {
  let chosen = 0;
  for (;;) {
    let unmet = 0;
    for (const set of sets) if ((set & chosen) === 0) unmet |= set;
    if (unmet === 0) return chosen;
    let best = 0;
    let mostMet = 0;
    for (let rest = unmet; rest !== 0; rest &= rest - 1) {
      let met = 0;
      for (const set of sets) if ((set & chosen) === 0 && set & rest & -rest) met++;
      if (met <= mostMet) continue;
      mostMet = met;
      best = rest & -rest;
    }
    chosen |= best;
  }
}
