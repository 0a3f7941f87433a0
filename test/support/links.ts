import { deflateSync } from "node:zlib";
import { expect } from "vitest";
import { toRecord } from "../../src/index.ts";
import { expectAccessible } from "./site.ts";

/** Packs as the format says, without the site's own code. */
export const linkOfText = (text) => `#/game/${deflateSync(text).toString("base64url")}`;
export const linkOf = (game, host = "greedy") => linkOfText(JSON.stringify(toRecord(game, host)));

/** No axe violation, and no sideways scrolling even at 200% text. */
export async function expectAccessibleAtLargeText(page) {
  await expectAccessible(page);
  const overflowing = await page.evaluate(() => {
    const { style, clientWidth } = document.documentElement;
    style.fontSize = "200%";
    const names = [...document.querySelectorAll("main *")]
      .filter((element) => element.getBoundingClientRect().right > clientWidth + 0.5)
      .map((element) => `${element.localName}.${element.classList}`);
    style.fontSize = "";
    return names;
  });
  expect(overflowing).toEqual([]);
}
