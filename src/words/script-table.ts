// What each script needs so that its words can be won from its own keyboard. Unlike the folding of accents, these rules
// are no choice. A change to `SCRIPT_RULES` is a change to stored fingerprints.

/** Sets of characters are written as in a regular expression's brackets. */
export interface ScriptRule {
  /** The languages that it is for. By default, all. Where two rules name one letter, the later holds. */
  readonly languages?: string;
  /** Ligatures and presentation forms, which are spelled out: `ĳ` is `ij`. */
  readonly spelledOut?: string;
  /** Characters that only decorate. */
  readonly dropped?: string;
  /** Letters that come with their marks: the bare letter finds them all. */
  readonly carryMarks?: string;
  /** Letters whose marks are no accents, and never fold. */
  readonly keepMarks?: string;
  /** Pairs of a letter and the one that finds it. */
  readonly same?: string;
  /** Runs of a letter and the keys that type it. Each key gets a place of its own. */
  readonly keys?: string;
}

export const SCRIPT_RULES: readonly ScriptRule[] = [
  // Dutch, Croatian and Armenian ligatures.
  { spelledOut: "Ĳĳ\u01c4-\u01cc\u01f1-\u01f3\ufb13-\ufb17" },

  // Hebrew and Yiddish: points, final forms and ligatures.
  { spelledOut: "\ufb1d-\ufb4f", carryMarks: "\u05d0-\u05f2", same: "ךכ םמ ןנ ףפ ץצ", keys: "װוו ױוי ײיי" },

  // Arabic and Persian keyboards each have a kaf and a yeh of their own, and files mix them. Pashto uses both yehs.
  { spelledOut: "\ufb50-\ufdff\ufe70-\ufefc", dropped: "\u0640", carryMarks: "\u0620-\u07b1", same: "کك یي ٱا ۀه" },
  { languages: "ckb fa ps ur", same: "كک کک یی" },
  { languages: "ckb fa ur", same: "يی ىی" },

  // India and South-East Asia: vowel signs, and the forms that a consonant takes without its vowel.
  { carryMarks: "\u0900-\u109f\u1780-\u17ff", same: "ৎত ൺണ ൻന ർര ൽല ൾള ൿക" },

  // Korean: a syllable is its jamo, which are the initials, vowels and finals here. Some take two keys.
  { keys: pairedFrom("\u1100", "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ") },
  { keys: pairedFrom("\u1161", "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ") },
  { keys: pairedFrom("\u11a8", "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ") },
  { keys: "ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ" },
  { keys: "ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ" },

  // Japanese: half-width kana, and voicing marks. Both kinds of kana in full would be more letters than a game can have.
  { spelledOut: "\uff66-\uff9f", keepMarks: "\u3041-\u30ff" },
  { languages: "ja", same: pairedFrom("ァ", charactersBetween("ぁ", "ゖ")) },
];

/** What can be typed for letters that a keyboard may lack. These read guesses alone, so they decide no fingerprint. */
export const STAND_INS: ReadonlyMap<string, string> = new Map(
  Object.entries({ "'": "ʼʻ", "’": "ʼʻ", "`": "ʻʼ", "‘": "ʻʼ", ae: "æ", oe: "œ", ss: "ß", ș: "ş", ț: "ţ" }),
);

/** Pairs each of the letters with a character, counting up from the first. */
function pairedFrom(first: string, letters: string): string {
  return [...letters].map((letter, index) => String.fromCharCode(first.charCodeAt(0) + index) + letter).join(" ");
}

export function charactersBetween(first: string, last: string): string {
  const start = first.charCodeAt(0);
  return String.fromCharCode(...Array.from({ length: last.charCodeAt(0) - start + 1 }, (_, index) => start + index));
}
