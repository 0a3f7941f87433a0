import { type Signal, signal } from "@preact/signals";
import { type Format, wrapped } from "./versions.ts";

const PREFIX = "evil-hangman/";

export type Trouble =
  | { readonly kind: "blocked" | "full" }
  /** `discard` removes the value, if the user so chooses. */
  | { readonly kind: "unreadable"; readonly discard: () => void };

export function troubleOf(error: unknown): Trouble {
  return { kind: error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked" };
}

/**
 * Versioned values in a Web Storage area. It never throws, and never overwrites what it cannot read.
 * A component that reads a value is drawn again when this tab or another changes it.
 */
export class VersionedStorage {
  readonly #area: () => Storage;
  readonly #report: (trouble: Trouble) => void;
  /** What could not be stored still holds until the page is closed. */
  readonly #unsaved = new Map<string, unknown>();
  /** Texts that have the right shape and were found to be unusable all the same. */
  readonly #unusable = new Set<string>();
  /** For each key or start of keys that was read, a count of its changes. */
  readonly #changes = new Map<string, Signal<number>>();

  /** `area` is a function because merely naming a blocked storage throws. */
  constructor(area: () => Storage, report: (trouble: Trouble) => void) {
    this.#area = area;
    this.#report = report;
  }

  /** To be called with the key of each `storage` event, which tells of a change by another tab. */
  noteOutsideChange(key: string | null): void {
    if (key?.startsWith(PREFIX)) this.#changed(key.slice(PREFIX.length));
  }

  read<Data>(key: string, format: Format<Data>): Data | undefined {
    this.#dependOn(key);
    return this.#unsaved.has(key) ? format.open(this.#unsaved.get(key)) : this.#stored(key, format).data;
  }

  write<Data>(key: string, format: Format<Data>, data: Data): void {
    this.#unsaved.set(key, wrapped(format, data));
    if (this.#stored(key, format).mayWrite) this.#attempt((area) => this.#flush(area, key));
    this.#changed(key);
  }

  remove(key: string): void {
    this.#unsaved.delete(key);
    this.#attempt((area) => area.removeItem(PREFIX + key));
    this.#changed(key);
  }

  /** From now on the value under this key is treated as unreadable. */
  markUnusable(key: string): void {
    const text = this.#attempt((area) => area.getItem(PREFIX + key));
    if (text) this.#unusable.add(text);
    this.#unsaved.delete(key);
  }

  keys(start: string): string[] {
    this.#dependOn(start);
    const stored = this.#attempt((area) => Object.keys(area)) ?? [];
    const ours = stored.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    return [...new Set([...ours, ...this.#unsaved.keys()])].filter((key) => key.startsWith(start));
  }

  #stored<Data>(key: string, format: Format<Data>): { data?: Data; mayWrite: boolean } {
    const text = this.#attempt((area) => area.getItem(PREFIX + key));
    if (typeof text !== "string") return { mayWrite: text === null };
    const data = this.#unusable.has(text) ? undefined : format.open(parseJson(text));
    if (data !== undefined) return { data, mayWrite: true };
    this.#report({ kind: "unreadable", discard: () => this.#discard(key, text) });
    return { mayWrite: false };
  }

  #discard(key: string, unreadable: string): void {
    this.#attempt((area) => {
      if (area.getItem(PREFIX + key) !== unreadable) return;
      if (this.#unsaved.has(key)) this.#flush(area, key);
      else area.removeItem(PREFIX + key);
    });
  }

  #flush(area: Storage, key: string): void {
    area.setItem(PREFIX + key, JSON.stringify(this.#unsaved.get(key)));
    this.#unsaved.delete(key);
  }

  #dependOn(start: string): void {
    const changes = this.#changes.get(start) ?? signal(0);
    this.#changes.set(start, changes);
    void changes.value;
  }

  #changed(key: string): void {
    for (const [start, changes] of this.#changes) if (key.startsWith(start)) changes.value = changes.peek() + 1;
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
