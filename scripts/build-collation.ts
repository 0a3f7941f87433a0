// Writes the values of src/words/collation-table.ts, other than `TAILORINGS`, by asking Node's collator.
// Stored fingerprints depend on them, so no build runs this, and it refuses any other edition of the collator's data.
import { readFileSync, writeFileSync } from "node:fs";
import { ACCENT_ORDER, ORDER } from "../src/words/collation-table.ts";
import { ENGLISH_ALPHABET } from "../src/words/letters.ts";

const TABLE = new URL("../src/words/collation-table.ts", import.meta.url);
const WIDTH = 118;

if (process.versions.cldr !== "48.0") throw new Error("this needs a Node with CLDR 48, such as 20.20");

const inOrder = new Intl.Collator("en").compare;
const ignoringAccents = new Intl.Collator("en", { sensitivity: "base" }).compare;
const isSameLetter = (one: string, other: string) => ignoringAccents(one, other) === 0;

const characters = Array.from({ length: 0x110000 }, (_, code) => String.fromCodePoint(code));
const letters = characters.filter((each) => /\p{L}/u.test(each) && each === each.toLowerCase().normalize("NFC"));
const accents = characters.filter((each) => /\p{M}/u.test(each) && isSameLetter(`q${each}`, "q"));

const hex = (character: string) => character.codePointAt(0)!.toString(16);

function accentRanges(): string {
  const codes = new Set(accents.map((accent) => accent.codePointAt(0)!));
  const firsts = [...codes].filter((code) => !codes.has(code - 1)).map((code) => code.toString(16));
  const lasts = [...codes].filter((code) => !codes.has(code + 1)).map((code) => code.toString(16));
  const ranges = firsts.map((first, index) => (first === lasts[index] ? first : `${first}-${lasts[index]}`));
  return ranges.join(" ").replace(new RegExp(`(.{1,${WIDTH}})(?: |$)`, "g"), "$1\n");
}

/** Letters that count as one of a–z, though normalising does not turn them into it. */
function strokedLetters(): string {
  const pairs = letters
    .filter((letter) => letter === letter.normalize("NFD") && !/^[a-z]$/i.test(letter.normalize("NFKC")))
    .flatMap((letter) =>
      ENGLISH_ALPHABET.filter((plain) => isSameLetter(plain, letter)).map((plain) => letter + plain),
    );
  return pairs.join(" ");
}

/** Letters that are made of another letter and accents, and still do not count as that letter. */
function separateLetters(): string {
  const separate = letters.filter((letter) => {
    const [base, ...marks] = letter.normalize("NFD");
    return marks.length > 0 && marks.every((mark) => accents.includes(mark)) && !isSameLetter(letter, base!);
  });
  return separate.map((letter) => (letter.length > 1 ? `\\u{${hex(letter)}}` : letter)).join(" ");
}

/** The languages whose collator puts their own script before Latin. */
function latinLastLanguages(): string {
  const longer = (tags: readonly string[]) => tags.flatMap((tag) => ENGLISH_ALPHABET.map((letter) => tag + letter));
  const tags = [...longer(ENGLISH_ALPHABET), ...longer(longer(ENGLISH_ALPHABET))];
  // Cherokee does so too, but the released table left it out, and the order of a list's alphabet must not change.
  const languages = Intl.Collator.supportedLocalesOf(tags).filter((tag) => !tag.includes("-") && tag !== "chr");
  const isLatinLast = (tag: string) => {
    const { compare } = new Intl.Collator(tag);
    return letters.some((letter) => letter < "\u3400" && inOrder(letter, "α") >= 0 && compare(letter, "a") < 0);
  };
  return languages.filter(isLatinLast).sort().join(" ");
}

// For the two orders, the table chooses the characters and the collator sorts them.
const accentOrder = [...ACCENT_ORDER].sort((a, b) => inOrder(`q${a}`, `q${b}`));
const scriptOrders = ORDER.map((script) => [...script].sort().sort(inOrder).join(""));

const values = {
  ACCENTS: `\`\n${accentRanges()}\``,
  ACCENT_ORDER: `"${accentOrder.map((accent) => `\\u${hex(accent).padStart(4, "0")}`).join("")}"`,
  STROKED: `"${strokedLetters()}"`,
  SEPARATE: `"${separateLetters()}"`,
  ORDER: `[\n${scriptOrders.map((script) => `  "${script}",\n`).join("")}]`,
  LATIN_LAST: `"${latinLastLanguages()}"`,
};

let source = readFileSync(TABLE, "utf8");
for (const [name, value] of Object.entries(values)) {
  source = source.replace(new RegExp(`(export const ${name} =\\s+)[^;]+`), (_, start) => start + value);
}
writeFileSync(TABLE, source);
