// Errors as they cross from the worker. They lose their class on the way, and are known by their names.
import { transferHandlers } from "comlink";
import type { Refusal } from "../../basics/error.ts";

/** The engine said no, as opposed to failing. */
export function isRefusal(error: unknown): error is Error & { readonly refusal?: Refusal } {
  return error instanceof Error && error.name === "HangmanError";
}

/** A script or a word list did not come, most likely for want of a connection. */
export class NotFetchedError extends Error {
  override readonly name = "NotFetchedError";
}

/** Wraps the import of a part that is fetched only when it is first needed, to keep the first screen small. */
export function fetched<Part>(part: Promise<Part>): Promise<Part> {
  return part.catch(() => {
    throw new NotFetchedError();
  });
}

// By itself Comlink sends only an error's name and message. Both sides load this file, so a refusal's code comes too.
transferHandlers.set("throw", {
  ...transferHandlers.get("throw")!,
  serialize: ({ value: { name, message, refusal } }: { value: Error & { refusal?: Refusal } }) => [
    { name, message, refusal },
    [],
  ],
  deserialize: (fields: object) => {
    throw Object.assign(new Error(), fields);
  },
});
