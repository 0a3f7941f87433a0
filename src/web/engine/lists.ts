import type { GameRecord } from "../../game/record.ts";
import type { Reading } from "../../reading/read.ts";
import { type Opened, openRecord } from "../../sitting/open.ts";
import { type BundledName, bundledWordList, isBundledName } from "../../words/bundled.ts";
import type { WordList } from "../../words/word-list.ts";
import type { OwnList, Settings } from "../storage/formats.ts";
import { type LengthView, lengthViews, type ReadingView, readingView } from "./views.ts";

/** The worker's word lists. */
export class Lists {
  readonly #bundled = new Map<BundledName, Promise<WordList>>();
  #ownFile: OwnList | undefined;
  #ownList: Promise<WordList> | undefined;

  setOwnList(file: OwnList | undefined): void {
    this.#ownFile = file;
    this.#ownList = undefined;
  }

  async read(file: OwnList): Promise<ReadingView> {
    return readingView(await readOwnList(file));
  }

  async lengths(choice: Settings["list"]): Promise<LengthView[]> {
    return lengthViews(await this.chosen(choice));
  }

  /** With no list of the user's own, `own` falls back to `common`. */
  chosen(choice: Settings["list"]): Promise<WordList> {
    if (choice === "own" && this.#ownFile) {
      this.#ownList ??= readOwnList(this.#ownFile).then(({ list }) => list);
      return this.#ownList;
    }
    const name = isBundledName(choice) ? choice : "common";
    const list = this.#bundled.get(name) ?? bundledWordList(name).catch(notFetched);
    this.#bundled.set(name, list);
    return list;
  }

  /** @throws {HangmanError} with the code `other-word-list` if the record needs a list that is not on this device. */
  open(record: GameRecord): Promise<Opened> {
    return openRecord(record, this.#candidates(record.words.name));
  }

  async *#candidates(name: string): AsyncIterable<WordList> {
    if (isBundledName(name)) yield this.chosen(name);
    if (this.#ownFile) yield this.chosen("own");
  }
}

/** The reader is fetched when first needed, to keep the first screen small. */
async function readOwnList({ bytes, options }: OwnList): Promise<Reading> {
  const { readWordList } = await import("../../reading/read.ts").catch(notFetched);
  return readWordList(bytes, options);
}

/** A browser remembers a failed import, so trying again takes a reload. */
function notFetched(): never {
  throw new Error("part of the game could not be fetched; check the connection and reload the page");
}
