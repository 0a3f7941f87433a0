import { bitCount } from "../words/word-table.ts";
import { type LetterSet, lowestBit } from "./letter-set.ts";

/**
 * Few letters of a set without which the others lean on each other in no cycle: a feedback vertex set, chosen
 * greedily. `leansOn` gives, per bit, the keys of that letter's refutation.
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
