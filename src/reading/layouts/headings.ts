const WORD_HEADING =
  /^(?:words?|terms?|lemmas?|spellings?|vocab(?:ulary)?|headwords?|word ?list|mots?|wort|wörter|palabras?|palavras?|parol[ae]|woord(?:en)?|ord|kelime|słowo|слов[оа])$/;
const OTHER_HEADING =
  /^(?:#|id|no\.?|number|rank|count|freq(?:uency)?|hints?|clues?|definitions?|meanings?|category|level|grade|week|difficulty|length|notes?|examples?|sentence|translation|part of speech)$/;

/** A heading as it is compared: `Spelling_Word:` is `spelling word`. */
export function plainHeading(cell: string): string {
  return cell
    .normalize("NFC")
    .toLowerCase()
    .replace(/^#(?=\p{L})/u, "")
    .replace(/[\s_:*-]+/g, " ")
    .trim();
}

/** Whether a heading is "word", or the like, and nothing else. */
export function namesWords(cell: string): boolean {
  return WORD_HEADING.test(plainHeading(cell));
}

/** Whether a heading is one such as "spelling word" or "Words (English)". */
export function mentionsWords(cell: string): boolean {
  const parts = plainHeading(cell.replace(/\([^()]*\)/g, "")).split(" ");
  return parts.length <= 3 && WORD_HEADING.test(parts.at(-1) ?? "");
}

export function namesOtherData(cell: string): boolean {
  return OTHER_HEADING.test(plainHeading(cell));
}

/** "Fruit words, week 3" is a title that happens to have a comma, and no header. */
export function isCutUpTitle(cells: readonly string[]): boolean {
  return (
    !cells.some(namesWords) &&
    cells.some(mentionsWords) &&
    cells.some((cell) => /\d/.test(cell) && !mentionsWords(cell))
  );
}
