import { type Position, unguessedLetters } from "../../game/position.ts";
import type { CourseRule } from "../courses.ts";
import { Tallier } from "./tally.ts";

/** A guess with the host's answer. */
export interface Reply {
  /** The letter's number. */
  readonly letter: number;
  /** The rank and the size of the family that is kept. Rank 0 is the miss. */
  readonly rank: number;
  readonly size: number;
}

/** What each letter would bring now. */
export interface Forecast {
  /** The letters that split the pool, by their answer. Those that leave fewest words come first. */
  readonly hits: readonly Reply[];
  readonly misses: readonly Reply[];
  /** Guesses that only pass a turn, where that can pay: one hit and one miss at most, since the rest do just the same. */
  readonly waits: readonly Reply[];
  /** There is no hit, and no end, until misses have removed at least so many words. */
  readonly shortfall: number;
}

const EVEN_SPLIT = [
  { size: 1, mask: 0 },
  { size: 1, mask: 1 },
];

/** A game against a predictable host, in which guesses are cheap to try and to take back. */
export class Rehearsal {
  readonly #letters: readonly string[];
  readonly #rule: CourseRule;
  readonly #firstTurn: number;
  /** Per guess from here, whether the rule then relents. On other turns it keeps a miss that is a largest family. */
  readonly #relents: readonly boolean[];
  readonly #turnMatters: boolean;
  readonly #tallier: Tallier;
  /** The pool is the first `size` of them. A guess moves those that it removes to the end. */
  readonly #words: Int32Array;
  /** The pool's tally after each number of guesses. */
  readonly #tallies: Int32Array[];
  readonly #played: Reply[] = [];
  readonly #isGuessed: Uint8Array;

  constructor(position: Position, rule: CourseRule) {
    const { pool, guessed } = position;
    this.#letters = unguessedLetters(position);
    this.#rule = rule;
    this.#firstTurn = guessed.length + 1;
    this.#relents = this.#letters.map((_, guesses) => rule(EVEN_SPLIT, this.#firstTurn + guesses)[0]!.mask !== 0);
    this.#turnMatters = this.#relents.includes(true);
    this.#tallier = new Tallier(pool, this.#letters);
    this.#words = pool.indices.map((_, word) => word);
    this.#tallies = [this.#tallier.newTally()];
    this.#tallier.count(this.#tallies[0]!, this.#words, 0, pool.size, 1);
    this.#isGuessed = new Uint8Array(this.#letters.length);
  }

  get size(): number {
    return this.#played.at(-1)?.size ?? this.#words.length;
  }

  guesses(): string[] {
    return this.#played.map(({ letter }) => this.#letters[letter]!);
  }

  forecast(): Forecast {
    const { size } = this;
    const { offsets } = this.#tallier;
    const tally = this.#tallies[this.#played.length]!;
    const relents = this.#relents[this.#played.length];
    const hits: Reply[] = [];
    const misses: Reply[] = [];
    const waits: Reply[] = [];
    let shortfall = size;
    for (let letter = 0; letter < this.#isGuessed.length; letter++) {
      if (this.#isGuessed[letter]) continue;
      let lacking = size;
      let largestHit = 0;
      for (let at = offsets[letter]! + 1, end = offsets[letter + 1]!; at < end; at++) {
        lacking -= tally[at]!;
        largestHit = Math.max(largestHit, tally[at]!);
      }
      if (lacking < size && largestHit < size) {
        shortfall = Math.min(shortfall, lacking - largestHit + 1);
        // Most answers are plain misses, for which the rule need not be asked.
        const reply =
          lacking >= largestHit && !relents ? { letter, rank: 0, size: lacking } : this.#ask(letter, lacking);
        insertBySize(reply.rank === 0 ? misses : hits, reply);
      } else if (this.#turnMatters && !waits.some(({ rank }) => (rank === 0) === (lacking === size))) {
        waits.push(this.#ask(letter, lacking));
      }
    }
    return { hits, misses, waits, shortfall: this.#turnMatters ? 1 : Math.max(1, shortfall) };
  }

  play(reply: Reply): void {
    const before = this.size;
    const earlier = this.#tallies[this.#played.length]!;
    this.#played.push(reply);
    this.#isGuessed[reply.letter] = 1;
    this.#moveToFront(reply, before);

    this.#tallies[this.#played.length] ??= this.#tallier.newTally();
    const tally = this.#tallies[this.#played.length]!;
    // Most misses remove few words, and it is quicker to count those out.
    if (2 * reply.size > before) {
      tally.set(earlier);
      this.#tallier.count(tally, this.#words, reply.size, before, -1);
    } else {
      this.#tallier.count(tally.fill(0), this.#words, 0, reply.size, 1);
    }
  }

  takeBack(): void {
    this.#isGuessed[this.#played.pop()!.letter] = 0;
  }

  #moveToFront({ letter, rank, size }: Reply, before: number): void {
    const { ranks } = this.#tallier.columns[letter]!;
    const words = this.#words;
    for (let front = 0, back = size; back < before; back++) {
      const kept = words[back]!;
      if (ranks[kept] !== rank) continue;
      while (ranks[words[front]!] === rank) front++;
      words[back] = words[front]!;
      words[front++] = kept;
    }
  }

  #ask(letter: number, lacking: number): Reply {
    const { columns, offsets } = this.#tallier;
    const { masks } = columns[letter]!;
    const tally = this.#tallies[this.#played.length]!;
    const families: { rank: number; size: number; mask: number }[] = [];
    for (let rank = 0; rank < masks.length; rank++) {
      const size = rank === 0 ? lacking : tally[offsets[letter]! + rank]!;
      if (size > 0) families.push({ rank, size, mask: masks[rank]! });
    }
    // Ranks follow the tie rule and the sort is stable, so this is greedy order.
    families.sort((a, b) => b.size - a.size);
    const { rank, size } = this.#rule(families, this.#firstTurn + this.#played.length)[0]!;
    return { letter, rank, size };
  }
}

function insertBySize(replies: Reply[], reply: Reply): void {
  let place = replies.length;
  for (; place > 0 && replies[place - 1]!.size > reply.size; place--) replies[place] = replies[place - 1]!;
  replies[place] = reply;
}
