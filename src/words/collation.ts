import { ACCENT_ORDER, ACCENTS, LATIN_LAST, ORDER, SEPARATE, STROKED, TAILORINGS } from "./collation-table.ts";
import { forLocale } from "./locale.ts";

/** Which lower-case letters a language takes for one letter, and how it orders them. */
export class Collation {
  readonly #accent = accentPattern();
  readonly #isLatinLast: boolean;
  readonly #ranks = new Map([...ORDER.join("")].map((letter, rank) => [letter, rank]));
  /** The letters that this language orders differently from the default. */
  readonly #tailored = new Set<string>();
  /** Maps a stroked letter to its plain one, and a letter that the language keeps separate to itself. */
  readonly #plain: ReadonlyMap<string, string>;

  constructor(locale: string) {
    const tailorings = Object.entries(TAILORINGS);
    const { order = "", same = "" } =
      forLocale(locale, (tag) => tailorings.find(([tags]) => tags.split(" ").includes(tag))?.[1]) ?? {};
    for (const [first, ...following] of groupsOf(order)) {
      following.forEach((letter, index) => {
        this.#tailored.add(letter);
        this.#ranks.set(letter, this.#rank(first!) + (index + 1) / (following.length + 1));
      });
    }
    this.#isLatinLast = LATIN_LAST.split(" ").includes(locale.split("-")[0]!) && !locale.includes("-Latn");
    const separate = [...SEPARATE.split(" "), ...this.#tailored].map((letter) => [letter, letter]);
    const pairs = [...groupsOf(STROKED), ...separate, ...groupsOf(same)];
    this.#plain = new Map(pairs.map(([letter, plain]) => [letter!, plain!]));
  }

  /** A letter without the marks that are only accents in this language. */
  fold(letter: string): string {
    const decomposed = letter.normalize("NFD");
    const base = decomposed.replace(/\p{M}/gu, "");
    const marks = decomposed.match(/\p{M}/gu) ?? [];
    // One mark may be a part of the letter: Vietnamese ấ is the letter â with a tone mark.
    const joining = marks.findIndex((_, index) => this.#makesSeparateLetter(base, marks, index));
    const [kept, ...more] = marks.filter((mark, index) => index === joining || !this.#accent.test(mark));
    if (more.length > 0) return letter;
    const bare = (base + (kept ?? "")).normalize("NFC");
    return this.#plain.get(bare) ?? this.#ofLookAlike(bare) ?? bare;
  }

  /** Letters in the language's order. One with accents comes right after its plain letter. */
  sorted(letters: readonly string[]): string[] {
    const keyed = letters.map((letter) => {
      const plain = this.#tailored.has(letter) ? letter : this.fold(letter);
      const isLate = this.#isLatinLast && this.#rank(plain) < this.#rank("α");
      return {
        letter,
        isLate,
        rank: this.#rank(plain),
        accents: letter === plain && this.#ranks.has(letter) ? "" : accentKey(letter),
      };
    });
    keyed.sort((a, b) => +a.isLate - +b.isLate || a.rank - b.rank || (a.accents < b.accents ? -1 : 1));
    return keyed.map(({ letter }) => letter);
  }

  #makesSeparateLetter(base: string, marks: readonly string[], index: number): boolean {
    const mark = marks[index]!;
    // A mark combines with the base letter only if no earlier mark is on the same side of it. So ǘ is not a form of ú.
    const isOnAnotherSide = (earlier: string) => (mark + earlier).normalize("NFD") !== mark + earlier;
    return this.#plain.has((base + mark).normalize("NFC")) && marks.slice(0, index).every(isOnAnotherSide);
  }

  /** The a–z letter that a full-width, raised or mathematical letter stands for. */
  #ofLookAlike(letter: string): string | undefined {
    const plain = letter.normalize("NFKC").toLowerCase();
    return /^[a-z]$/.test(plain) && !this.#tailored.has(plain) ? plain : undefined;
  }

  /** Letters that are in no table come after all the others, in the order of their code points. */
  #rank(letter: string): number {
    return this.#ranks.get(letter) ?? ORDER.join("").length + letter.codePointAt(0)!;
  }
}

/** A sort key for letters that differ only in their accents. */
function accentKey(letter: string): string {
  const ranked = (part: string) =>
    ACCENT_ORDER.includes(part) ? String.fromCharCode(ACCENT_ORDER.indexOf(part)) : part;
  return [...letter.normalize("NFD")].map(ranked).join("");
}

function groupsOf(text: string): string[][] {
  return (text.match(/\S+/g) ?? []).map((group) => group.match(/\P{M}\p{M}*/gu) ?? []);
}

function accentPattern(): RegExp {
  return new RegExp(`[${ACCENTS.replace(/\w+/g, "\\u{$&}").replace(/\s/g, "")}]`, "u");
}
