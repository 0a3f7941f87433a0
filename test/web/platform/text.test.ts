import { expect, test } from "vitest";
import { compileMessages, scan } from "../../../scripts/messages.ts";
import { withoutAddedEnding } from "../../../src/web/platform/address.ts";
import { rich, t } from "../../../src/web/platform/text.ts";

const MISSES = "{count, plural, one {# miss} other {# misses}} left";

test("a message has plural forms and grouped numbers, whether or not the build has compiled it", () => {
  const compiled = new Function("t", "count", compileMessages("a.ts", `return t("${MISSES}", { count });`));
  expect([1, 1200].map((count) => t(MISSES, { count }))).toEqual(["1 miss left", "1,200 misses left"]);
  expect([1, 1200].map((count) => compiled(t, count))).toEqual(["1 miss left", "1,200 misses left"]);
});

test.each(["\\u0041", "a\\x41", "{name}", "#", "'", "\0name\0"])("a user's text %j stays as it is", (name) => {
  expect(t("“{name}” was deleted.", { name })).toBe(`“${name}” was deleted.`);
  expect(rich("“{name}” was deleted.", { name })).toEqual(["“", name, "” was deleted."]);
});

test.each([
  "const A = () => <p>Hello</p>",
  'const A = () => <p>{won && "won"}</p>',
  'const A = () => <p aria-label="miss" />',
  'const a = () => notices.add({ text: "saved" })',
  'const a = () => "the list is gone"',
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the source of a template
  "const a = () => `${count} played`",
  'const a = t("Too early")',
  "const a = () => t(message)",
  'const a = () => t("Guess {letter}", { leter })',
])("the check of text finds a fault in %s", (code) => {
  expect(scan("a.tsx", code).faults).toHaveLength(1);
});

test("the check of text passes a message, a class and a key's name", () => {
  const code = 'const A = () => key === "Enter" && <p class="card stack">{t("Guess {letter}", { letter })}</p>';
  expect(scan("a.tsx", code)).toMatchObject({ faults: [], messages: [{ text: "Guess {letter}" }] });
});

test.each([".", "/", ").", "%22", "%E2%80%9D", "!!"])("an added %s is taken off a link", (ending) => {
  expect(withoutAddedEnding(`1/aB-_${ending}`)).toBe("1/aB-_");
});
