// The rules in their plainest form, on strings, to check the engine against.

export function families(words, pattern, letter) {
  const groups = new Map();
  for (const word of words) {
    const answer = [...pattern].map((shown, place) => ([...word][place] === letter ? letter : shown)).join("");
    groups.set(answer, [...(groups.get(answer) ?? []), word]);
  }
  const shape = (answer) => [...answer].map((shown) => (shown === "_" ? "0" : "1")).join("");
  const shownCount = (answer) => shape(answer).replaceAll("0", "").length;
  return [...groups]
    .map(([answer, members]) => ({ pattern: answer, words: members, miss: answer === pattern }))
    .sort(
      (a, b) =>
        b.words.length - a.words.length ||
        shownCount(a.pattern) - shownCount(b.pattern) ||
        shape(a.pattern).localeCompare(shape(b.pattern)),
    );
}

/** Minimax with no pruning. Make one per word list: it remembers pools. */
export function unprunedSearch() {
  const known = new Map();
  const split = (words, letter) => families(words, "_".repeat([...words[0]].length), letter);
  const worst = (groups) => Math.max(...groups.map((family) => Number(family.miss) + par(family.words)));
  function par(words) {
    if (words.length === 1) return 0;
    if (!known.has(words.join())) {
      const splits = [...new Set(words.join(""))].map((letter) => split(words, letter));
      known.set(words.join(), Math.min(...splits.filter((groups) => groups.length > 1).map(worst)));
    }
    return known.get(words.join());
  }
  return { par, worstCase: (words, letter) => worst(split(words, letter)) };
}

export function letterRows(game) {
  const words = game.pool.words();
  return game.list.alphabet
    .filter((letter) => !game.guessed.includes(letter) && words.some((word) => word.includes(letter)))
    .map((letter) => ({
      letter,
      inWords: words.filter((word) => word.includes(letter)).length,
      worstLeft: families(words, game.pattern, letter)[0].words.length,
    }));
}
