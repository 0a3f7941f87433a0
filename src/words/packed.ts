// A separate string takes several times the memory of its letters, and a dictionary may have millions of words. A game
// needs only a few of them, so they are kept joined in large strings.

const LINES_PER_BLOCK = 1024;

/** Lines of text, kept joined until they are wanted. */
class PackedLines {
  readonly #blocks: string[] = [];
  #loose: string[] = [];

  push(line: string): void {
    if (this.#loose.push(line) < LINES_PER_BLOCK) return;
    this.#blocks.push(this.#loose.join("\n"));
    this.#loose = [];
  }

  /** `change` is given many lines at a time, which is much quicker than one by one. */
  unpack(change = (text: string) => text): string[] {
    const lines: string[] = [];
    for (const block of this.#blocks) lines.push(...change(block).split("\n"));
    return lines.concat(this.#loose.map(change));
  }
}

/** The words of one length. Each is kept with its capitals, so that these take no room of their own. */
export class PackedWords {
  readonly #lines = new PackedLines();
  readonly #withoutCapitals: (text: string) => string;
  #hasCapitals = false;
  #writings: Map<string, string> | undefined;

  constructor(withoutCapitals: (text: string) => string) {
    this.#withoutCapitals = withoutCapitals;
  }

  /** `written` must differ from the word in nothing but capitals. */
  add(word: string, written: string): void {
    this.#hasCapitals ||= written !== word;
    this.#lines.push(written);
  }

  words(): string[] {
    return this.#lines.unpack(this.#hasCapitals ? this.#withoutCapitals : undefined);
  }

  /** How the word was first written. Call this only after the last `add`. */
  written(word: string): string {
    if (!this.#hasCapitals) return word;
    if (!this.#writings) {
      const lines = this.#lines.unpack();
      this.#writings = new Map(
        this.words()
          .map((each, i) => [each, lines[i]!] as const)
          .reverse(),
      );
    }
    return this.#writings.get(word) ?? word;
  }
}

/** How words were written before their accents were folded. The first spelling of a word counts. */
export class OriginalSpellings {
  /** Indexed by the word's string length. The lines alternate between a word and its spelling. */
  readonly #packed: PackedLines[] = [];
  readonly #unpacked: Map<string, string>[] = [];

  add(word: string, spelled: string): void {
    const lines = this.#packed[word.length] ?? new PackedLines();
    this.#packed[word.length] = lines;
    lines.push(word);
    lines.push(spelled);
  }

  /** Call this only after the last `add`, because the unpacked spellings are cached. */
  get(word: string): string | undefined {
    const spellings = this.#unpacked[word.length] ?? this.#unpack(word.length);
    this.#unpacked[word.length] = spellings;
    return spellings.get(word);
  }

  #unpack(size: number): Map<string, string> {
    const lines = this.#packed[size]?.unpack() ?? [];
    const spellings = new Map<string, string>();
    for (let i = lines.length - 2; i >= 0; i -= 2) spellings.set(lines[i]!, lines[i + 1]!);
    return spellings;
  }
}
