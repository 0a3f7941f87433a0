// The words by which people name the parts of a list.

const oneOf = (choices: string) => new RegExp(`^(?:${choices.trim().split(/\s+/).join("|").replaceAll("_", " ")})$`);

export const WORD_HEADING = oneOf(`words? terms? lemmas? spellings? vocab(?:ulary)? headwords? key_?words? word_?list
  mots? wort wörter palabras? palavras? parol[ae] woord(?:en)? ord kelime słow[oa] слов[оа]`);
const ANSWER = oneOf("answers? phrases? solution puzzle front");
const CLUE = oneOf(`hints? clues? definitions? def meanings? descriptions? translations? question tips? back gloss
  pistas? dicas? indices? définition definición significado hinweis bedeutung подсказка`);
const GROUP = oneOf(`categor(?:y|ies|[ií]a) cat groups? topics? themes? subject deck set week unit lesson
  catégorie kategori[ea] thema tema thème категория`);
const LEVEL = oneOf("level grade difficulty type");
const OTHER = oneOf(`# id guid no\\.? number rank count freq(?:uency)? length notes? examples? sentence tags?
  part_of_speech pos notetype image audio url ipa pronunciation date year`);
const SUBJECT = oneOf("name title text value author country capital singular plural");
const HOLDER = oneOf("words? word_?list terms vocab(?:ulary)? mots wörter palabras palavras parole woorden слова");
const CONTAINER = oneOf("list items entries data values answers");
const METADATA = oneOf("meta(?:data)? settings config info tags alphabet letters hints clues categories");
const LANGUAGE = oneOf(`english spanish french german italian portuguese dutch latin russian polish swedish turkish
  greek arabic hebrew hindi chinese japanese korean welsh irish español inglés français anglais deutsch englisch
  italiano português en es fr de it pt nl ru`);
const LINKING = oneOf(`a an the of to in on at and for with is are my your you it
  el la los las le les un une una du des del de der die das und et il het`);

/** A heading as it is compared: `Spelling_Word:` and `spellingWord` are `spelling word`. */
export function plainHeading(cell: string): string {
  return cell
    .normalize("NFC")
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .toLowerCase()
    .replace(/^#(?:columns:)?(?=\p{L})/u, "")
    .replace(/[\s_:*-]+/g, " ")
    .trim();
}

const names = (pattern: RegExp) => (heading: string) => pattern.test(plainHeading(heading));

/** "word", or the like, and nothing else. */
export const namesWords = names(WORD_HEADING);
export const namesAnswers = names(ANSWER);
export const namesClues = names(CLUE);
export const namesGroups = names(GROUP);
export const namesLevels = names(LEVEL);
export const namesLanguage = names(LANGUAGE);
/** A key such as "words", beside which other keys are facts about the list. */
export const namesWordList = names(HOLDER);
/** A key such as "items", which holds words without naming their group. */
export const namesContainer = names(CONTAINER);
export const namesMetadata = names(METADATA);

export function namesOtherData(heading: string): boolean {
  // "cat" is short for "category" only where it is sure to be a heading.
  return heading !== "cat" && [CLUE, GROUP, LEVEL, OTHER].some((pattern) => names(pattern)(heading));
}

export function isKnownHeading(cell: string): boolean {
  return (
    mentionsWords(cell) || namesOtherData(cell) || [ANSWER, LANGUAGE, SUBJECT].some((pattern) => names(pattern)(cell))
  );
}

/** Groups are often named so. */
export function isPlural(name: string): boolean {
  return /[^su]s$/i.test(name);
}

/** A heading such as "spelling word" or "Words (English)". */
export function mentionsWords(heading: string): boolean {
  const parts = plainHeading(heading.replace(/\([^()]*\)/g, "")).split(" ");
  return parts.length <= 3 && WORD_HEADING.test(parts.at(-1) ?? "");
}

/** A title or a label such as "Spelling list" or "Week 3". */
export function mentionsList(text: string): boolean {
  const parts = plainHeading(text).split(/[ ,.]+/);
  return parts.some((part) => WORD_HEADING.test(part) || /^(?:list|week|unit|lesson|homework)$/.test(part));
}

export function isLinkingWord(token: string): boolean {
  return LINKING.test(token.toLowerCase());
}

export function isGreeting(text: string): boolean {
  return /^(?:Dear \S.*|(?:Hello|Hi|Good morning|Chers?|Liebe|Querid[oa]s|Estimad[oa]s)\b.*[,!:])$/.test(text);
}

export function isSignOff(text: string): boolean {
  return /^(?:(?:Many t|T)hank(?:s| you)|(?:Kind r|Best r|Warm r|R)egards|Best wishes|Yours|Sincerely|Good luck|Merci|Gracias)\b/.test(
    text,
  );
}
