// From a cell's text to the words that it means.
import { decodeHTML } from "entities/decode";

/** Also those of Arabic, Japanese and Chinese. */
const LIST_SEPARATOR = /[,;\t|،、，；]/;
const WRAPPED = /^(?:"(.*)"|'(.*)'|“(.*)”|‘(.*)’|\*\*(.*)\*\*)$/;
const EMPHASISED = /^(?:\*(.+)\*|_+([^_]+)_+|`(.+)`|\[([^\]]+)\](?:\(\S*\))?)$/;
const REMARK = /^\(([^()]*)\) |\(([^()]*)\)$/;
/** "friend(s)". */
const ENDING = /(?<=\p{L})\(\p{L}{1,3}\)$/u;
const FOOTNOTE_MARKS = /^[*†]+|(?<![*†])[*†]+$/g;
/** "colour/color", but neither "AC/DC" nor an ending, as in "ami/e". */
const VARIANTS = /^[\p{L}\p{M}]{2,}(?: ?\/ ?[\p{L}\p{M}]{3,}){1,4}$/u;

export const tokens = (text: string) => text.trim().split(/\s+/);

/** A cell without the quotation marks, bold and punctuation that a typed list puts around it. */
export function unwrapped(cell: string): string {
  const text = cell.trim();
  return `,;"'”’*`.includes(text.slice(-1)) ? text.replace(/[,;]$/, "").replace(WRAPPED, "$1$2$3$4$5") : text;
}

/** The items of a text such as "cat, dog and hen." */
export function listed(text: string): string[] {
  const items = text.replace(/^\s*\[|\]?[.;]?$/g, "").split(LIST_SEPARATOR);
  // Only the last "and" of a list joins two items; elsewhere it is part of a phrase.
  const last = items.length > 1 ? items.pop()!.split(/\s(?:and|&)\s/) : [];
  return items.concat(last).map(unwrapped).filter(Boolean);
}

/** The words of "apple*", "[apple]", "mango (n.)" or "colour/color", and the remark in brackets. */
export function tidied(cell: string): { words: string[]; remark?: string | undefined } {
  if (!/[*†_`([/]/.test(cell)) return { words: [cell] };
  const plain = (text: string) => unwrapped(text).replace(EMPHASISED, "$1$2$3$4").replace(FOOTNOTE_MARKS, "").trim();
  const text = plain(cell).replace(ENDING, "");
  const [, before, after] = REMARK.exec(text) ?? [];
  const word = plain(text.replace(REMARK, "")) || cell;
  return { words: VARIANTS.test(word) ? word.split(/ ?\/ ?/) : [word], remark: before ?? after };
}

/** A flash card's text, without its tags, sounds and cloze marks. */
export function withoutHtml(cell: string): string {
  const text = cell
    .replace(/<\/?(?:br|div|p|li)\b[^<>]*>|\[sound:[^[\]]*\]/gi, " ")
    .replace(/<\/?[a-z][^<>]*>/gi, "")
    .replace(/\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}/g, "$1");
  return decodeHTML(text).replace(/\s+/g, " ").trim();
}
