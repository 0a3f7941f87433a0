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

  /** Text without the forms that only a typesetter uses. It reads the same. */
  plain(text: string): string {
    return text.replace(this.#spelledOut, (form) => form.normalize("NFKC")).replace(this.#dropped, "");
  }

  /** Text with a character for each key that types it. */
  byKeys(text: string): string {
    return text
      .replace(HANGUL_SYLLABLES, (syllables) => syllables.normalize("NFD"))
      .replace(this.#hasKeys, (letter) => this.byKeys(this.#keys.get(letter)!));
  }

  /** The letter that finds this one, where `foldAccents` has the say on marks that no rule names. */
  fold(letter: string, foldAccents: (letter: string) => string): string {
    const found = this.#sameAs(this.#carriesMarks.test(letter) ? letter[0]! : letter);
    // Without its accent it may be another letter that has a rule.
    return this.#keepsMarks.test(found) ? found : this.#sameAs(foldAccents(found));
  }

  #sameAs(letter: string): string {
    return this.#same.get(letter) ?? letter;
  }
}
