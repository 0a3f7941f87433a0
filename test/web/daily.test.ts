import { expect, test } from "vitest";
import { describeSite, expectAccessible, giveUp, PHONE, press, shows, type } from "../support/site.ts";

const WINNING_LINE = "aoipcknr";
const at = (time) => ({ timezoneId: "UTC", before: (context) => context.clock.setFixedTime(time) });

async function turnClock(page, time) {
  await page.context().clock.setFixedTime(time);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
}

describeSite("the daily puzzle", (visit) => {
  test("strikes its words out, counts though finished after midnight, and gives a line to share", async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const page = await visit({ path: "#/daily", viewport: PHONE, permissions, ...at("2026-12-25T23:59Z") });
    await shows(page, "2026-12-25 · streak 0");
    await shows(page, "37 words still fit");
    await type(page, "a");
    await shows(page, "23 words still fit");
    const struck = await page.locator(".puzzle-words s").allTextContents();
    expect([struck.length, struck.every((word) => word.includes("a"))]).toEqual([14, true]);
    await expectAccessible(page);

    await turnClock(page, "2026-12-26T00:01Z");
    await shows(page, "There is a newer puzzle. This one still counts");
    await page.reload();
    await shows(page, "23 words still fit");
    await type(page, WINNING_LINE);
    await shows(page, "2026-12-25 · streak 1");
    await press(page, "Copy result");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `Evil Hangman 2026-12-25: won in 8 guesses ✗✗●●✗✗✗● ${new URL("#/daily/2026-12-25", page.url())}`,
    );
    await page.getByRole("link", { name: "Today’s puzzle" }).click();
    await shows(page, "2026-12-26 · streak 1");
  });

  test("of a past day is kept, and does not count", async () => {
    const page = await visit({ path: "#/daily/2027-01-01", ...at("2026-12-26T12:00Z") });
    await shows(page, "not out yet");
    await press(page, "Past days");
    await expectAccessible(page);
    await page.getByRole("link", { name: "Fri, Dec 25" }).click();
    await shows(page, "37 words still fit");
    await type(page, WINNING_LINE);
    await shows(page, "You won");
    await page.reload();
    await shows(page, "You won");
    await shows(page, "2026-12-25 · streak 0");
  });

  test("is shared by two tabs", async () => {
    const first = await visit({ path: "#/daily", ...at("2026-12-25T12:00Z") });
    const second = await first.context().newPage();
    await second.goto(first.url());
    await type(first, "qz");
    await shows(second, "4 misses left");
    await giveUp(second);
    await shows(first, "You gave up");
  });
});
