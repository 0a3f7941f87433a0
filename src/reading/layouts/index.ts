import { cards } from "./cards.ts";
import { code } from "./code.ts";
import { glossary } from "./glossary.ts";
import { hunspell } from "./hunspell.ts";
import { json } from "./json.ts";
import type { Layout } from "./layout.ts";
import { lines, plain } from "./lines.ts";
import { separated } from "./separated.ts";
import { spaced } from "./spaced.ts";
import { table } from "./table.ts";

/** The most particular first: the first with enough evidence is taken. */
export const LAYOUTS: Readonly<Record<string, Layout>> = {
  hunspell,
  json,
  code,
  cards,
  glossary,
  table,
  separated,
  spaced,
  lines,
  plain,
};
