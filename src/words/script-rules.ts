import { SCRIPT_RULES, type ScriptRule } from "./script-table.ts";

const HANGUL_SYLLABLES = /[가-힣]+/g;

/** The rows of `SCRIPT_RULES` that hold for one language. */
export class ScriptRules {
  readonly #spelledOut: RegExp;
  readonly #dropped: RegExp;
  readonly #carriesMarks: RegExp;
  readonly #keepsMarks: RegExp;
  readonly #same: ReadonlyMap<string, string>;
  readonly #keys: ReadonlyMap<string, string>;
  readonly #hasKeys: RegExp;

  constructor(language: string) {
    const rules = SCRIPT_RULES.filter(({ languages }) => languages?.split(" ").includes(language) ?? true);
    const column = (name: keyof ScriptRule) => rules.flatMap((rule) => rule[name]?.split(" ") ?? []);
    const byFirst = (runs: string[]) => new Map(runs.map((run) => [run[0]!, run.slice(1)]));
    this.#spelledOut = new RegExp(`[${column("spelledOut").join("")}]`, "g");
    this.#dropped = new RegExp(`[${column("dropped").join("")}]`, "g");
    this.#carriesMarks = new RegExp(`^[${column("carryMarks").join("")}]`);
    this.#keepsMarks = new RegExp(`^[${column("keepMarks").join("")}]`);
    this.#same = byFirst(column("same"));
    this.#keys = byFirst(column("keys"));
    this.#hasKeys = new RegExp(`[${[...this.#keys.keys()].join("")}]`, "g");
  }

  /** Replaces ligatures and presentation forms with ordinary letters, and drops decorative characters. */
  plain(text: string): string {
    return text.replace(this.#spelledOut, (form) => form.normalize("NFKC")).replace(this.#dropped, "");
  }

  /** Splits each character that takes several keys to type into one character for each key. */
  byKeys(text: string): string {
    return text
      .replace(HANGUL_SYLLABLES, (syllables) => syllables.normalize("NFD"))
      .replace(this.#hasKeys, (letter) => this.byKeys(this.#keys.get(letter)!));
  }

  /** The letter that is guessed to find this one. `foldAccents` handles the marks that no rule covers. */
  fold(letter: string, foldAccents: (letter: string) => string): string {
    const found = this.#sameAs(this.#carriesMarks.test(letter) ? letter[0]! : letter);
    // Removing an accent may give a letter that has a rule of its own, so the rules are applied again.
    return this.#keepsMarks.test(found) ? found : this.#sameAs(foldAccents(found));
  }

  #sameAs(letter: string): string {
    return this.#same.get(letter) ?? letter;
  }
}
