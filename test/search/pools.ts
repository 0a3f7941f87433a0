// Pools that reach each shortcut of the search, and a search with none to check them against.
import fc from "fast-check";
import { createWordList, familiesOf, newGame } from "../../src/index.ts";

const LETTERS = "abcdefghijkl";
const MARK = "ю";

/** Random words on few letters, the first of them commoner: dense enough for proofs that lean on each other. */
export function denseWords({ letters = 9, length = 3, most = 70 } = {}) {
  const letter = fc.tuple(fc.nat(letters - 1), fc.nat(letters + 3)).map((ranks) => LETTERS[Math.min(...ranks)]);
  const word = fc.array(fc.noBias(letter), { minLength: length, maxLength: length }).map((each) => each.join(""));
  return fc.array(word, { minLength: Math.ceil(most / 3), maxLength: most, size: "max" });
}

/**
 * A game on the words, in a table with so many commoner letters. From 30 letters on, the rarest share a bit; from 60
 * on, stored proofs cannot tell them apart either. The other words only fill the table: a miss on their mark removes them.
 */
export function amongLetters(words, commoner) {
  const { length } = words[0];
  const others = Array.from({ length: commoner }, (_, place) => String.fromCodePoint(0x4e00 + place));
  const filling = others.flatMap((a) => others.map((b) => `${MARK}${a}${b}`.padEnd(length, a)));
  const game = newGame(createWordList([...words, ...filling]), { length, misses: 1 });
  return commoner === 0 ? game : { ...game, pool: familiesOf(game, MARK).find((family) => family.miss).pool };
}

/** Par by its definition. It remembers pools, and leaves a letter once it is no better than another. */
export function plainSearch() {
  const known = new Map();
  function placesOf(word, letter) {
    let mask = 0;
    for (let place = word.indexOf(letter); place >= 0; place = word.indexOf(letter, place + 1)) mask |= 1 << place;
    return mask;
  }
  function worstCase(words, letter, enough = Number.POSITIVE_INFINITY) {
    const families = new Map();
    for (const word of words) {
      const places = placesOf(word, letter);
      if (families.get(places)?.push(word) === undefined) families.set(places, [word]);
    }
    if (families.size === 1) return Number.POSITIVE_INFINITY;
    let worst = 0;
    for (const [places, family] of families) if (worst < enough) worst = Math.max(worst, Number(!places) + par(family));
    return worst;
  }
  function par(words) {
    if (words.length === 1) return 0;
    const name = words.join();
    if (!known.has(name)) {
      const letters = [...new Set(words.join(""))];
      known.set(
        name,
        letters.reduce((best, letter) => Math.min(best, worstCase(words, letter, best)), words.length),
      );
    }
    return known.get(name);
  }
  return { par, worstCase };
}
