import { mix } from "../../basics/hash.ts";
import type { Reply } from "./rehearsal.ts";

const FIRST_SLOTS = 2 ** 8;
/** 32 MiB. */
const MOST_SLOTS = 2 ** 22;

/**
 * The positions that a search has been to. A position is its set of replies, in whatever order: they settle the pool,
 * the misses, the turn and the letters left. To forget one costs time and never correctness.
 */
export class Visited {
  /** Two integers a slot. */
  #checks = new Int32Array(2 * FIRST_SLOTS);
  #added = 0;
  // The 96-bit hash of the current position: one part picks the slot, and two check it.
  #slot = 0;
  #checkA = 0;
  #checkB = 0;

  /** Adds a reply to the current position, or takes it out again. */
  toggle({ letter, rank }: Reply): void {
    const seed = mix(mix(letter + 1) + rank);
    this.#slot ^= seed;
    this.#checkA ^= mix(seed + 1);
    this.#checkB ^= mix(seed + 2);
  }

  /** Notes a visit to the current position, and tells whether it is the first. */
  isNew(): boolean {
    const checks = this.#checks;
    const slots = checks.length / 2;
    const at = 2 * (this.#slot & (slots - 1));
    if (checks[at] === this.#checkA && checks[at + 1] === this.#checkB) return false;
    checks[at] = this.#checkA;
    checks[at + 1] = this.#checkB;
    // Most searches are small, so the table starts small, and starts over as it grows.
    if (++this.#added > slots / 4 && slots < MOST_SLOTS) this.#checks = new Int32Array(4 * checks.length);
    return true;
  }
}
