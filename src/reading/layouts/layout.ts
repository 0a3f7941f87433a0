import type { Sample } from "../detect/sample.ts";
import type { Cut } from "../extract/lines.ts";
import type { Notice } from "../notice.ts";
import type { Plan } from "../plan.ts";

export interface Offer {
  /** From 0 to 1: how much of the file looks like this layout. */
  readonly evidence: number;
  /** The best plan in this layout. It is made only if it is wanted, whatever the evidence. */
  draft(): Draft;
}

export interface Draft {
  readonly plan: Plan;
  readonly notices?: readonly Notice[];
}

/** One way in which people lay out words. */
export interface Layout {
  /** It is parsed whole, and counts items instead of lines. */
  readonly isNested?: boolean;
  /** All the guesswork. */
  offer(sample: Sample): Offer;
  readonly cut: Cut;
}
