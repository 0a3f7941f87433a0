import { type Layout, type Line, type Sink, survey } from "./layout.ts";

export function isHunspell(lines: readonly Line[], fileName = ""): boolean {
  const startsWithCount = /^\d+\s*$/.test(lines[0]?.text ?? "");
  return startsWithCount && (/\.dic$/i.test(fileName) || survey(lines).some(({ text }) => /^[^\s/]+\/\S/.test(text)));
}

export function readHunspell(lines: readonly Line[], sink: Sink): Layout {
  for (const { text, number } of lines.slice(1)) {
    // An indented line is a comment. A stem ends at its flags, or at a field such as " po:noun".
    if (!/^\s/.test(text)) sink.add(text.split(/[/\t]| [a-z]{2}:/, 1)[0] ?? "", number);
  }
  return {
    name: "Hunspell dictionary",
    notice: "a Hunspell dictionary: only its stems are read, not their inflections",
  };
}
