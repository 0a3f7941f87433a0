import { hashText } from "../../basics/hash.ts";
import type { GameView } from "../engine/views.ts";

const REMARKS = {
  opening: [
    "I am thinking of a word. Several, in fact.",
    "I have a word in mind. Loosely speaking.",
    "Do begin. I shall pick a word if I must.",
  ],
  honestOpening: ["I have picked one word and shall keep it. How quaint."],
  puzzle: ["I have started without you. You may finish, if you can."],
  miss: [
    "No. Such a good letter, too.",
    "Not in the word. I checked just now.",
    "Alas. And I was so hoping.",
    "A popular choice. No.",
    "It was there a moment ago.",
    "No, but I admire the confidence.",
    "I looked everywhere. Well, nearly.",
  ],
  honestMiss: ["No. Truly, for once.", "Not there, and it never was.", "You managed that one without my help."],
  hit: [
    "Yes. I meant you to have that.",
    "Take it. I can spare it.",
    "Correct, regrettably.",
    "A small concession.",
    "Oh, very well.",
  ],
  cornered: ["One word left. I feel quite exposed.", "It seems I have picked a word after all."],
  lastLife: ["One more miss. Do take your time.", "The last one. No pressure whatever."],
  won: ["You win. I shall be reviewing my procedures.", "Well played. It will not happen again."],
  lost: ["That was the word all along. Probably.", "So close. You have no idea how close."],
  honestLost: ["That was the word all along. Really."],
  gaveUp: ["A wise decision, if a dull one."],
};

/** What the host has to say. It depends on the game alone, so a reload does not change it. */
export function remarkOn(view: GameView): string {
  const remarks = REMARKS[occasion(view)];
  return remarks[(hashText(view.record.seed) + view.guessed.length) % remarks.length]!;
}

function occasion({ record, status, gaveUp, last, missesLeft, poolSize, isWordFixed }: GameView): keyof typeof REMARKS {
  if (status === "won") return "won";
  if (status === "lost") return gaveUp ? "gaveUp" : isWordFixed ? "honestLost" : "lost";
  if (!last) return record.givenMoves ? "puzzle" : isWordFixed ? "honestOpening" : "opening";
  if (missesLeft === 1 && last.miss) return "lastLife";
  if (poolSize === 1 && !isWordFixed) return "cornered";
  if (last.miss) return isWordFixed ? "honestMiss" : "miss";
  return "hit";
}
