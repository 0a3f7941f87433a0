import { printable } from "../basics/text.ts";

const SAVED_WORDS = "so only the words that were saved with the game are used";

/** What a player is told when a record opens on other words than it was played on. `name` is the list's. */
export const RECORD_NOTICES = {
  "list-missing": ({ name }: { name: string }) => `${printable(name)} is not here, ${SAVED_WORDS}`,
  "list-changed": ({ name }: { name: string }) => `${printable(name)} now gives other words, ${SAVED_WORDS}`,
  "list-changed-still-fits": ({ name }: { name: string }) =>
    `${printable(name)} does not give the same words as when this game was saved; every answer still fits, so it is played on the words as they are now`,
};
