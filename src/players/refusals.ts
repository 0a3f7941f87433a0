import { HangmanError, refusalsOf } from "../basics/error.ts";
import { quoted } from "../basics/text.ts";

/** Why a host or a guesser cannot play. */
export const PLAYER_REFUSALS = {
  "no-such-host": ({ name, hosts }: { name: string; hosts: readonly string[] }) =>
    new HangmanError("unknown-host", `there is no host ${quoted(name)}; the hosts are ${hosts.join(", ")}`),
  "nothing-to-guess": () => new HangmanError("game-over", "the word is complete, so there is nothing left to guess"),
};

export const playerRefusal = /* @__PURE__ */ refusalsOf(PLAYER_REFUSALS);
