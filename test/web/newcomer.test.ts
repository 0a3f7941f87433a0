import { expect, test } from "vitest";
import {
  describeSite,
  expectAccessible,
  expectPattern,
  giveUp,
  PHONE,
  press,
  shows,
  startWith,
  type,
  useWords,
} from "../support/site.ts";

describeSite("a newcomer", (visit) => {
  test("is told what the game is, sees the trick, meets new words, and is shown a kinder host", async () => {
    const page = await visit({ viewport: PHONE, length: 0 });
    await shows(page, "the host cheats");
    expect((await page.getByRole("heading", { name: "Evil Hangman" }).boundingBox()).width).toBeGreaterThan(100);
    const words = [];
    const suggestions = [];
    for (let game = 0; game < 10; game++) {
      await shows(page, "in its base form");
      await type(page, "zqjxvkwfybhmpgudclotnraise");
      words.push(await page.locator(".ending > p > a").first().textContent());
      suggestions.push(await page.getByRole("button", { name: "Try the sly host" }).count());
      expect(await page.locator(".trick").textContent()).toMatch(/^It was \w*z\w*, until you guessed Z\. Then /);
      await page.getByRole("button", { name: game < 9 ? "New game" : "Try the sly host" }).press("Enter");
    }
    expect(new Set(words).size).toBe(10);
    expect(new Set(words.map((word) => word.length)).size).toBeGreaterThan(1);
    expect(suggestions.join("")).toBe("0011111111");
    await page.getByRole("button", { name: "Settings sly host" }).waitFor();
  });

  test("guesses the whole word by keyboard alone, and a word that does not fit costs nothing", async () => {
    const page = await visit();
    await useWords(page, "cat\nhat\nmat");
    await type(page, "\nhats\n");
    await shows(page, "does not fit");
    await expectAccessible(page);
    await page.keyboard.press("Backspace");
    await page.keyboard.press("Enter");
    await shows(page, "It is not “hat”");
    await shows(page, "9 misses left");
    // The answer to C comes while the field is open, and must leave it open.
    await page.locator(".tools form").waitFor({ state: "detached" });
    await page.evaluate(() => {
      for (const key of ["c", "Enter"]) dispatchEvent(new KeyboardEvent("keydown", { key }));
    });
    await shows(page, "8 misses left");
    await page.getByLabel("The whole word").pressSequentially("MAT\n");
    await page.getByRole("heading", { name: "You won" }).waitFor();
    await shows(page, "Try the perfect host");
  });

  test("can have QWERTY keys, which are one stop for Tab", async () => {
    const page = await visit();
    await startWith(page, { radios: ["QWERTY"] });
    await expect
      .poll(() => page.locator(".keys > div").allTextContents())
      .toEqual(["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"]);
    await page.getByRole("button", { name: "Q", exact: true }).focus();
    for (const key of ["ArrowRight", "Enter", "Tab"]) await page.keyboard.press(key);
    await page.getByRole("button", { name: "W, miss" }).waitFor();
    expect(await page.locator(":focus").textContent()).toBe("Guess word");
  });

  test("sends a typed word by the share sheet, and gets the friend's ending back", async () => {
    const before = (context) =>
      context.addInitScript(() => {
        navigator.share = async (message) => Object.assign(window, { sharedUrl: message.url });
      });
    const sharedUrl = async (page) => (await page.waitForFunction(() => window.sharedUrl)).jsonValue();
    const page = await visit({ viewport: PHONE, before });
    await press(page, "Challenge a friend");
    await page.getByLabel("Word or phrase").fill("owl");
    await press(page, "Send my word");

    const friend = await visit({ url: await sharedUrl(page), viewport: PHONE, before });
    await press(friend, "Take the challenge");
    await expectPattern(friend, "___");
    await type(friend, "eowl");
    await press(friend, "Tell your friend");
    // A field with the focus would put a phone's keyboard over the dialog.
    expect(await friend.locator("dialog :focus").textContent()).toBe("Send it back");
    await press(friend, "Send it back");
    await page.goto(await sharedUrl(friend));
    await page.getByRole("heading", { name: "Your friend’s game owl" }).waitFor();
    await shows(page, "won with 1 miss");
  });

  test("hears that a list could not be loaded, and can try again", async () => {
    const page = await visit({ before: (context) => context.route("**/words-large*", (route) => route.abort()) });
    await expectPattern(page, "______");
    await press(page, "Settings");
    await page.getByLabel("Word list").selectOption("large");
    await page.getByRole("dialog").getByText("could not be fetched").waitFor();
    await page.context().unrouteAll();
    await press(page, "Try again");
    await page.getByLabel("Length").selectOption("22");
    await press(page, "Start a new game");
    await expectPattern(page, "_".repeat(22));
    await giveUp(page);
    await shows(page, "You gave up");
  });
});
