import type * as v from "valibot";
import { unwrapped, wrapped } from "./formats.ts";

const PREFIX = "evil-hangman/";

export type Trouble =
  | { readonly kind: "blocked" | "full" }
  /** `discard` removes the value, if the user so chooses. */
  | { readonly kind: "unreadable"; readonly discard: () => void };

export function troubleOf(error: unknown): Trouble {
  return { kind: error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked" };
}

/** Versioned values in a Web Storage area. It never throws, and never overwrites what it cannot read. */
export class Shelf {
  readonly #area: () => Storage;
  readonly #report: (trouble: Trouble) => void;
  /** What could not be stored still holds until the page is closed. */
  readonly #unsaved = new Map<string, unknown>();

  /** Texts that have the right shape and were found to be unusable all the same. */
  readonly #unusable = new Set<string>();

  /** `area` is a function because merely naming a blocked storage throws. */
  constructor(area: () => Storage, report: (trouble: Trouble) => void) {
    this.#area = area;
    this.#report = report;
  }

  read<Data>(key: string, schema: v.GenericSchema<unknown, Data>): Data | undefined {
    return this.#unsaved.has(key) ? unwrapped(this.#unsaved.get(key), schema) : this.#stored(key, schema).data;
  }

  write<Data>(key: string, schema: v.GenericSchema<unknown, Data>, data: Data): void {
    this.#unsaved.set(key, wrapped(data));
    if (!this.#stored(key, schema).mayWrite) return;
    this.#attempt((area) => {
      area.setItem(PREFIX + key, JSON.stringify(wrapped(data)));
      this.#unsaved.delete(key);
    });
  }

  /** From now on the value under this key is treated as unreadable. */
  markUnusable(key: string): void {
    const text = this.#attempt((area) => area.getItem(PREFIX + key));
    if (text) this.#unusable.add(text);
  }

  keys(start: string): string[] {
    const stored = this.#attempt((area) => Object.keys(area)) ?? [];
    const ours = stored.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    return [...new Set([...ours, ...this.#unsaved.keys()])].filter((key) => key.startsWith(start));
  }

  #stored<Data>(key: string, schema: v.GenericSchema<unknown, Data>): { data?: Data; mayWrite: boolean } {
    const text = this.#attempt((area) => area.getItem(PREFIX + key));
    if (typeof text !== "string") return { mayWrite: text === null };
    const data = this.#unusable.has(text) ? undefined : unwrapped(parseJson(text), schema);
    if (data !== undefined) return { data, mayWrite: true };
    this.#report({ kind: "unreadable", discard: () => this.#discard(key, text) });
    return { mayWrite: false };
  }

  #discard(key: string, unreadable: string): void {
    this.#attempt((area) => {
      if (area.getItem(PREFIX + key) !== unreadable) return;
      if (this.#unsaved.has(key)) area.setItem(PREFIX + key, JSON.stringify(this.#unsaved.get(key)));
      else area.removeItem(PREFIX + key);
      this.#unsaved.delete(key);
    });
  }

  #attempt<Result>(use: (area: Storage) => Result): Result | undefined {
    try {
      return use(this.#area());
    } catch (error) {
      this.#report(troubleOf(error));
      return undefined;
    }
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
