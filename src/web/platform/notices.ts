import { signal } from "@preact/signals";
import type { Trouble } from "./storage.ts";
import { messageOf, sentence } from "../board/wording.ts";

export interface Notice {
  readonly text: string;
  /** What it is about, if it is to go when that does. */
  readonly topic?: string | undefined;
  readonly action?: { readonly label: string; run(): void } | undefined;
}

const TROUBLES = {
  blocked: "This browser is blocking storage. You can play, but a reload will lose the game.",
  full: "This browser's storage is full. You can play, but new results are not being saved.",
  unreadable:
    "Some saved data cannot be opened, and may be damaged or from a newer version. It is left as it is, so not everything is being saved.",
};

/** The messages shown above the page. */
export class Notices {
  readonly shown = signal<readonly Notice[]>([]);
  readonly #toldOf = new Set<Trouble["kind"]>();
  readonly #discards: (() => void)[] = [];

  add(notice: Notice): void {
    this.shown.value = [...this.shown.peek().filter(({ text }) => text !== notice.text), notice];
  }

  addError(error: unknown, topic?: string): void {
    this.add({ text: sentence(messageOf(error)), topic });
  }

  dismiss(notice: Notice): void {
    this.shown.value = this.shown.peek().filter((each) => each !== notice);
  }

  withdraw(topic: string): void {
    this.shown.value = this.shown.peek().filter((each) => each.topic !== topic);
  }

  /** Each kind of trouble is told once, though every move may run into it again. */
  addTrouble(trouble: Trouble): void {
    if (trouble.kind === "unreadable") this.#discards.push(trouble.discard);
    if (this.#toldOf.has(trouble.kind)) return;
    this.#toldOf.add(trouble.kind);
    const discardAll = () => {
      for (const discard of this.#discards.splice(0)) discard();
      this.#toldOf.delete("unreadable");
    };
    this.add({
      text: TROUBLES[trouble.kind],
      action: trouble.kind === "unreadable" ? { label: "Discard it", run: discardAll } : undefined,
    });
  }
}
