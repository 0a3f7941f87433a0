import type { Position } from "../../game/position.ts";
import type { CourseRule } from "../courses.ts";
import { Rehearsal, type Reply } from "./rehearsal.ts";
import { Visited } from "./visited.ts";

/** Only a complete pass proves that there is no line, or no better one. */
export type Coverage = "complete" | "partial" | "stopped";

/** How many misses a pass tries in each pool. Narrow passes find good lines soon, and the last one tries all. */
export const BREADTHS = [1, 2, 3, 4, 6, 9, Number.POSITIVE_INFINITY];

/** Seeks the guesses that leave one word with fewest misses, against a host whose every answer is known. */
export class LineSearch {
  /** The best so far. */
  guesses: readonly string[] | undefined;
  /** What a line may cost to be of interest. Each one that is found lowers it. */
  #mostMisses: number;
  readonly #rehearsal: Rehearsal;
  #visited = new Visited();
  #breadth = 0;
  #shouldStop = (_poolSize: number): boolean => false;
  #coverage: Coverage = "complete";

  constructor(position: Position, rule: CourseRule, mostMisses = position.list.alphabet.length) {
    this.#rehearsal = new Rehearsal(position, rule);
    this.#mostMisses = mostMisses;
  }

  /** Tries every hit, and in each pool the `breadth` misses that leave fewest words. */
  pass(breadth: number, shouldStop: (poolSize: number) => boolean): Coverage {
    this.#visited = new Visited();
    this.#breadth = breadth;
    this.#shouldStop = shouldStop;
    this.#coverage = "complete";
    this.#visit(0);
    return this.#coverage;
  }

  #visit(missed: number): void {
    const { size } = this.#rehearsal;
    if (size === 1) {
      this.guesses = this.#rehearsal.guesses();
      this.#mostMisses = missed - 1;
      return;
    }
    if (this.#shouldStop(size)) this.#coverage = "stopped";
    const { hits, misses, waits, shortfall } = this.#rehearsal.forecast();
    for (const hit of hits) this.#follow(hit, missed);
    for (let tried = 0; tried < misses.length; tried++) {
      if (mostRemoved(misses, tried, this.#mostMisses - missed, size) < shortfall) break;
      if (tried < this.#breadth) this.#follow(misses[tried]!, missed + 1);
      else if (this.#coverage === "complete") this.#coverage = "partial";
    }
    for (const wait of waits) this.#follow(wait, missed + Number(wait.rank === 0));
  }

  #follow(reply: Reply, missed: number): void {
    if (missed > this.#mostMisses || this.#coverage === "stopped") return;
    this.#visited.toggle(reply);
    if (this.#visited.isNew()) {
      this.#rehearsal.play(reply);
      this.#visit(missed);
      this.#rehearsal.takeBack();
    }
    this.#visited.toggle(reply);
  }
}

/** The most words that `count` misses can remove, if the one at `first` is among them. None removes more later than now. */
function mostRemoved(misses: readonly Reply[], first: number, count: number, size: number): number {
  let removed = 0;
  for (let i = 0; i < Math.min(count, misses.length); i++) {
    removed += size - misses[i === count - 1 ? Math.max(i, first) : i]!.size;
  }
  return removed;
}
