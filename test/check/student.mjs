// A student's program with no input or output of its own, in many styles and with many mistakes. It shares no code with
// the product.

const count = (text, letter) => text.split(letter).length - 1;
const backwards = (text) => [...text].reverse().join("");
const order = (a, b) => (a < b ? -1 : Number(a > b));
const bySize = (a, b) => b.words.length - a.words.length;
const byBlanks = (a, b) => bySize(a, b) || count(b.pattern, "_") - count(a.pattern, "_");
const byPattern = (a, b) => bySize(a, b) || order(a.pattern, b.pattern);
const hardest = (a, b) => byBlanks(a, b) || order(a.pattern, b.pattern);

const RANKINGS = {
  duke: byBlanks,
  roanoke: bySize,
  stanford: bySize,
  washington: byPattern,
  berkeley: byPattern,
  byu: (a, b) => byBlanks(a, b) || order(backwards(b.pattern), backwards(a.pattern)),
  "texas-hard": hardest,
  "texas-medium": hardest,
  "texas-easy": hardest,
};
const RELENTS_EVERY = { "texas-medium": 4, "texas-easy": 2 };

const SPACINGS = {
  close: (places) => places.join(""),
  spaced: (places) => places.join(" "),
  wide: (places) => places.map((place) => ` ${place} `).join(""),
  list: (places) => `['${places.join("', '")}']`,
  uneven: (places) => places.map((place) => (/[a-z]/i.test(place) ? place : `${place} `)).join(""),
};

const ART = {
  none: () => [],
  gallows: (missed) => [" _____", " |   |", ` |   ${missed > 0 ? "O" : ""}`, ` |  ${missed > 1 ? "/|\\" : ""}`, "_|_"],
  growing: (missed) => ["_____", "  |", "-----", "_____", "  O"].slice(0, missed),
  rules: () => ["-----", "*****", "_____", "------", "______"],
};

const DEBUG = {
  none: () => [],
  counts: (families, show) => families.map(({ pattern, words }) => `${show(pattern)} : ${words.length}`),
  words: (families, show) => families.map(({ pattern, words }) => `${show(pattern)} [${words.join(", ")}]`),
  bare: (families, show) => families.map(({ pattern }) => show(pattern)),
};

/** Every way of showing a game. The first of each is the default. */
export const STYLES = {
  blank: ["_", "-", "*", "?", "\0"],
  spacing: Object.keys(SPACINGS),
  capitals: [false, true],
  label: ["", "Word: ", "the word is ", "You have a "],
  art: Object.keys(ART),
  artPlace: ["above", "below"],
  letters: ["none", "used", "usedClose", "unused", "blanked"],
  counter: ["down", "up", "turns", "none"],
  debug: Object.keys(DEBUG),
  debugWord: [false, true],
  boards: ["once", "twice", "hitsOnly", "noOpening"],
  prompt: ["Guess: ", "letter> ", "Enter a letter\n", "numbered", ""],
  lastBoard: [false, true],
  names: ["always", "onLoss", "never"],
  afterwards: ["exit", "again", "samePrompt", "restart", "wait"],
  openTies: ["first", "last", "alternate"],
};

/** Yields what it prints before each line that it reads, and returns what it prints before it ends. */
export function* student({
  course,
  dictionary,
  length,
  misses,
  style: chosen = {},
  mistake = "",
  aside,
  draw = () => 0,
}) {
  const style = { ...Object.fromEntries(Object.entries(STYLES).map(([name, [first]]) => [name, first])), ...chosen };
  const show = (pattern) =>
    SPACINGS[style.spacing]([...(style.capitals ? pattern.toUpperCase() : pattern).replaceAll("_", style.blank)]);
  const lines = mistake === "drops the last word" ? dictionary.slice(0, -1) : dictionary;
  const all = lines.filter(
    (word) => word.length === length || (mistake === "keeps longer words" && word.length > length),
  );
  let printed = [];

  for (;;) {
    let [pool, pattern, left] = [all, "_".repeat(length), misses];
    const guessed = [];
    const board = () => [style.label + show(pattern)];
    const isWon = () => !pattern.includes("_") && mistake !== "plays on after a win";
    const isLost = () => left <= (mistake === "allows a miss too many" ? -1 : 0);
    let wasMiss = false;
    let earlyWord;
    if (mistake === "plays honestly") pool = [all[draw(all.length)]];
    if (mistake === "always picks the second word") pool = [all[1 % all.length]];

    while (!isWon() && !isLost() && !(mistake === "ends at one word" && pool.length === 1)) {
      const hidesBoard = (style.boards === "hitsOnly" && wasMiss) || (style.boards === "noOpening" && !guessed.length);
      const art = ART[style.art](misses - left);
      printed.push(
        ...statusLines(style, guessed, left, misses),
        ...(style.debugWord ? [`(word is ${pool[0]})`] : []),
        ...(style.artPlace === "above" ? art : []),
        ...(hidesBoard ? [] : board()),
        ...(style.artPlace === "below" ? art : []),
      );
      if (aside && (aside.atMissesLeft ?? left) === left && guessed.length > 0) {
        const answer = yield [...printed.splice(0), aside.question].join("\n");
        if (answer === aside.quitsOn) return "Bye\n";
      }
      const prompt = style.prompt === "numbered" ? `Guess number ${guessed.length + 1}: ` : style.prompt;
      const typed = yield `${printed.join("\n")}\n${prompt}`;
      const letter = mistake === "is rude" ? typed : typed.toLowerCase();
      printed = [];
      if (guessed.includes(letter) && mistake !== "is rude") continue;
      guessed.push(letter);
      earlyWord = pool[draw(pool.length)];
      if (mistake === "crashes on the first guess") throw new TypeError("undefined is not a function");

      const families = familiesOf(pool, pattern, letter, mistake);
      const habit = mistake === "takes any last miss" && left === 1 ? "misses if it can" : mistake;
      const kept = choose(families, letter, guessed.length, course, style, habit);
      printed.push(...DEBUG[style.debug](families, show));
      wasMiss = !kept.pattern.includes(letter);
      pattern =
        mistake === "forgets letters" ? kept.pattern.replace(new RegExp(`[^${letter}]`, "g"), "_") : kept.pattern;
      if (!wasMiss || mistake !== "keeps words after a miss") pool = kept.words;
      if (wasMiss || mistake === "a hit costs") left--;
      if (!wasMiss && mistake === "a hit gives a miss back" && left < misses) left++;
      printed.push(wasMiss ? `Sorry, there is no ${letter}` : `Yes, there is a ${letter}`);
      if (style.boards === "twice") printed.push(...board());
    }

    if (style.lastBoard) printed.push(...ART[style.art](misses - left), ...board());
    printed.push(isWon() || mistake === "calls a loss a win" ? "You beat me" : "Bad luck");
    if (mistake === "draws one past the end" && draw(pool.length + 1) === pool.length)
      throw new RangeError("no such word");
    if (mistake === "crashes on a loss" && !isWon()) throw new RangeError("no such word");
    if (style.names === "always" || (style.names === "onLoss" && !isWon()))
      printed.push(
        `It was ${{ "names a stale word": all[0], "draws its word too early": earlyWord }[mistake] ?? pool.at(-1)}.`,
      );
    const ending = `${printed.join("\n")}\n`;
    if (style.afterwards === "exit") return ending;
    if (style.afterwards === "restart") continue;
    if (style.afterwards === "wait") {
      yield ending;
      return "";
    }
    const question = `Play again? (y/n)${style.afterwards === "samePrompt" ? `\n${style.prompt}` : " "}`;
    for (let answer = yield ending + question; answer !== "n"; ) answer = yield question;
    return "Bye\n";
  }
}

function statusLines({ letters, counter, blank }, guessed, left, misses) {
  const alphabet = [..."abcdefghijklmnopqrstuvwxyz"];
  const letterLines = {
    used: `Used: ${guessed.join(" ")}`,
    usedClose: guessed.join(""),
    unused: `not yet guessed: ${alphabet.map((each) => (guessed.includes(each) ? " " : each)).join("")}`,
    blanked: alphabet.map((each) => (guessed.includes(each) ? blank : each)).join(" "),
  };
  const counters = {
    down: `You have ${left} left`,
    up: `${misses - left} of ${misses}`,
    turns: `Turn ${guessed.length}`,
  };
  return [letterLines[letters], counters[counter]].filter(Boolean);
}

function familiesOf(pool, pattern, letter, mistake) {
  const isShown = (word, place) =>
    word[place] === letter &&
    !(mistake === "shows the first place only" && word.indexOf(letter) < place) &&
    !(mistake === "skips the last place" && place === pattern.length - 1);
  const families = new Map();
  for (const word of pool) {
    const key = [...pattern].map((shown, place) => (isShown(word, place) ? letter : shown)).join("");
    families.set(key, [...(families.get(key) ?? []), word]);
  }
  return [...families].map(([key, words]) => ({ pattern: key, words }));
}

function choose(families, letter, turn, course, { openTies }, mistake) {
  const miss = families.find(({ pattern }) => !pattern.includes(letter));
  if (miss && mistake.startsWith("misses if it can")) return miss;
  if (mistake === "misses if it can, else any family") return families.at(-1);
  if (mistake === "keeps a middling family") return families.toSorted(bySize)[families.length >> 1];
  const isReversed = openTies === "last" || (openTies === "alternate" && turn % 2 === 0);
  const ranked = (isReversed ? families.toReversed() : families).toSorted(
    mistake === "has no tie rule" ? bySize : RANKINGS[course],
  );
  return (turn % RELENTS_EVERY[course] === 0 && ranked[1]) || ranked[0];
}

/** Asks the opening questions, each `[text, what it sets, the answers that it takes]`, and then plays. */
export function* asking(questions, settings) {
  const values = {};
  for (const [text, name, accepted = /^\d+$/] of questions) {
    let answer = yield text;
    while (!accepted.test(answer)) answer = yield `Sorry?\n${text}`;
    values[name] = Number(answer);
  }
  const chosen = { length: 5, ...settings, ...values };
  if (!chosen.dictionary.some((word) => word.length === chosen.length)) throw new RangeError("no words");
  return yield* student(chosen);
}

/** Duke's whole dialogue, as its handout shows it. */
export function* dukeStudent({ dictionary, mistakes = [] }) {
  const has = (mistake) => mistakes.includes(mistake);
  const results = [];
  let pool;
  let guessed = [];
  let printed = "";
  function* ask(prompt) {
    const text = printed + prompt;
    printed = "";
    return yield text;
  }
  do {
    const debug = (yield* ask("Which mode do you want: (d)ebug or (p)lay: ")) === "d";
    const length = Number(yield* ask("How many letters in the word you'll guess: "));
    const isHard = (yield* ask("How many misses do you want? Hard has 8 and Easy has 12\n(h)ard or (e)asy> ")) === "h";
    const allowed = isHard ? 8 + Number(has("hard gives nine")) : has("easy gives ten") ? 10 : 12;
    if (!(has("keeps the last game's words") && pool?.[0].length === length))
      pool = dictionary.filter((word) => word.length === length);
    const [firstWord, firstCount] = [pool[0], pool.length];
    let [pattern, left] = ["_".repeat(length), allowed];
    if (!has("keeps the last game's letters")) guessed = [];
    while (left > 0 && pattern.includes("_")) {
      const isListed = (letter) =>
        guessed.includes(letter) === has("lists the guessed letters") ||
        (has("lists hits") && pattern.includes(letter));
      const letters = [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => (isListed(letter) ? letter : " ")).join("");
      printed += `letters not yet guessed: ${letters}\nmisses remaining = ${left}\n${[...pattern].join(" ")}\n`;
      if (debug) printed += `(word is ${has("keeps its debug word") ? firstWord : pool[0]})\n`;
      if (debug) printed += `# possible words: ${has("counts all words as possible") ? firstCount : pool.length}\n`;
      let letter = (yield* ask("letter> ")).toLowerCase();
      while (guessed.includes(letter) && !has("charges for a repeat"))
        letter = yield* ask("you already guessed that\nletter> ");
      guessed.push(letter);
      const families = familiesOf(pool, pattern, letter);
      if (debug) {
        const rows = families.map(
          (each) => `${each.pattern} : ${each.words.length + Number(has("miscounts the table"))}\n`,
        );
        printed += `${(has("leaves the table unsorted") ? rows : rows.toSorted()).join("")}# keys = ${rows.length - Number(has("miscounts the keys"))}\n`;
      }
      ({ pattern, words: pool } = families.toSorted(has("has no tie rule") ? bySize : byBlanks)[0]);
      if (!pattern.includes(letter)) [left, printed] = [left - 1, `${printed}you missed: ${letter} not in word\n`];
    }
    results.push(left > 0 !== has("swaps the tally"));
    const isWon = left > 0 ? !has("calls a win a loss") : has("calls a loss a win");
    printed += isWon ? `you guessed the word: ${pool[0]}\n` : `you're hung!!\nword was ${pool[0]}\n`;
    printed += `you made ${guessed.length} guesses with ${has("sums up the misses left") ? left : allowed - left} misses\n`;
  } while ((yield* ask("Do you want to play again? y or n> ")) === "y");
  const wins = results.filter(Boolean).length;
  return `You won ${wins} game(s) and lost ${results.length - wins}\n`;
}
