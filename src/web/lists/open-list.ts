import { batch, computed, effect, signal } from "@preact/signals";
import type { OwnList } from "../engine/own-list.ts";
import { randomId } from "../platform/random-id.ts";
import type { OwnLists, Source, Version } from "./own-lists.ts";

const MOST_UNDONE = 50;

/** Called as a change begins to be stored. The promise says whether it was. */
export type OnSave = (saving: Promise<boolean>) => void;

/** A list on the screen. A change shows at once and is saved at once, and another tab's changes are followed. */
export class OpenList {
  /** Oldest first. The last is the list as it is. */
  readonly #versions = signal<readonly Version[]>([]);
  readonly list = computed(() => this.#versions.value.at(-1)?.list);
  readonly source = computed(() => this.#versions.value.at(-1)?.source);
  readonly canUndo = computed(() => this.#versions.value.length > 1);
  readonly isGone = signal(false);
  readonly #lists: OwnLists;
  readonly #id: string;
  readonly #onSave: OnSave | undefined;
  readonly #savesUnderWay = signal(0);

  constructor(lists: OwnLists, id: string, onSave?: OnSave) {
    this.#onSave = onSave;
    this.#lists = lists;
    this.#id = id;
  }

  /** Loads the list, and again whenever the stored one is another, until the returned function is called. */
  follow(): () => void {
    return effect(() => {
      const summaries = this.#lists.summaries.value;
      if (!summaries || this.#savesUnderWay.value > 0) return;
      const shown = this.list.peek();
      if (!shown || summaries.find(({ id }) => id === this.#id)?.revision !== shown.revision) void this.#load(shown);
    });
  }

  change(changes: Partial<OwnList>, source = this.source.peek()): void {
    const versions = this.#versions.peek();
    const list = this.list.peek();
    if (list) void this.#save(versions.slice(-MOST_UNDONE), { list: { ...list, ...changes }, source });
  }

  /** Like `change`, but one Undo takes it back together with the change before it. */
  amend(changes: Partial<OwnList>, source: Source): void {
    const list = this.list.peek();
    if (list) void this.#save(this.#versions.peek().slice(0, -1), { list: { ...list, ...changes }, source });
  }

  undo(): void {
    const versions = this.#versions.peek();
    const earlier = versions.at(-2);
    if (earlier) void this.#save(versions.slice(0, -2), earlier);
  }

  async #save(before: readonly Version[], { list: changed, source }: Version): Promise<void> {
    const earlier = this.list.peek()?.revision;
    const list = { ...changed, revision: randomId() };
    batch(() => {
      this.#savesUnderWay.value++;
      this.#versions.value = [...before, { list, source }];
    });
    const saving = this.#lists.save({ list, source }, earlier);
    this.#onSave?.(saving);
    await saving;
    this.#savesUnderWay.value--;
  }

  async #load(shown: OwnList | undefined): Promise<void> {
    const version = await this.#lists.version(this.#id);
    if (this.list.peek() !== shown) return;
    batch(() => {
      this.#versions.value = version ? [version] : [];
      this.isGone.value = !version;
    });
  }
}
