import { expect, test } from "vitest";
import {
  describeSite,
  expectAccessible,
  expectPattern,
  giveUp,
  PHONE,
  press,
  scores,
  shows,
  type,
} from "../support/site.ts";

/** Makes a click on a button a double tap whose second half comes as soon as there is a key to land on. */
async function tapTwice(page, name) {
  await page.evaluate(() => {
    window.secondTap = new Promise((resolve) => {
      const look = () => {
        const key = document.querySelector("dialog") ? null : document.querySelector(".key[aria-label=Z]");
        if (!key?.closest(".keys")) return requestAnimationFrame(look);
        const { x, y, width, height } = key.getBoundingClientRect();
        resolve(document.elementFromPoint(x + width / 2, y + height / 2) === key ? "guesses" : "does nothing");
      };
      addEventListener("click", () => requestAnimationFrame(look), { once: true });
    });
  });
  await press(page, name);
  return page.evaluate(() => window.secondTap);
}

describeSite("accidents", (visit) => {
  test("the second tap on New game, Start or Try again reaches no key", async () => {
    const page = await visit({ viewport: PHONE });
    await type(page, "zqjxvkwfybhm");
    expect(await tapTwice(page, "New game")).toBe("does nothing");
    await press(page, "Settings");
    expect(await tapTwice(page, "Start a new game")).toBe("does nothing");
    await type(page, "zqjxvkwfybhm");
    await press(page, "Review");
    expect(await tapTwice(page, "Try again from here, move 1")).toBe("does nothing");
    await page.getByRole("button", { name: "Z", exact: true }).click();
    await shows(page, "11 misses left");
  });

  test("Give up asks first, and a game that was replaced is offered back, even after a reload", async () => {
    const page = await visit({ viewport: PHONE });
    await type(page, "z");
    await shows(page, "11 misses left");
    await page.getByRole("button", { name: "Give up" }).dblclick();
    await press(page, "No, keep playing");
    await press(page, "Settings");
    await press(page, "Start a new game");
    await shows(page, "12 misses left");
    await page.reload();
    await shows(page, "You left a game unfinished");
    await expectAccessible(page);
    await press(page, "Go back to it");
    await shows(page, "11 misses left");
    expect(await page.locator(".notice").count()).toBe(0);
    await giveUp(page);
    await shows(page, "You gave up");
    expect(await scores(page, "Greedy")).toBe("0 1 0 0");
  });

  test("a retry in which nothing was played does not push out the game that was set aside", async () => {
    const page = await visit();
    await type(page, "zqjxvkwfybhm");
    await press(page, "Review");
    await press(page, "New game");
    await type(page, "z");
    await shows(page, "11 misses left");
    for (const move of [5, 3]) {
      await page.goBack();
      await press(page, `Try again from here, move ${move}`);
      await shows(page, `${13 - move} misses left`);
    }
    await press(page, "Go back to it");
    await shows(page, "11 misses left");
  });

  test("Enter after a click opens the field for the word, and after Tab it presses the button", async () => {
    const page = await visit();
    await press(page, "X-ray");
    await page.keyboard.press("Enter");
    await page.getByLabel("The whole word").waitFor();
    await page.keyboard.press("Escape");
    await press(page, "X-ray");
    for (const key of ["Tab", "Shift+Tab", "Enter"]) await page.keyboard.press(key);
    await page.getByRole("button", { name: "X-ray", pressed: true }).waitFor();
  });

  test("a tab that missed the news moves on the newer game, and overwrites nothing", async () => {
    const page = await visit();
    await expectPattern(page, "______");
    const asleep = await page.context().newPage();
    await asleep.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
    await asleep.goto(page.url());
    await expectPattern(asleep, "______");
    await type(page, "zq");
    await shows(page, "10 misses left");
    await expect.poll(() => asleep.evaluate(() => localStorage["evil-hangman/game"])).toContain('"letter":"q"');
    await type(asleep, "j");
    await shows(page, "9 misses left");
  });

  test("an x-ray left on counts against the next game only from its first guess", async () => {
    const page = await visit();
    await expectPattern(page, "______");
    await press(page, "X-ray");
    await giveUp(page);
    await press(page, "New game");
    await shows(page, "The x-ray is still on");
    await press(page, "X-ray");
    await type(page, "zqjxvkwfybhm");
    await shows(page, "You lost");
    await press(page, "X-ray");
    await press(page, "New game");
    await shows(page, "12 misses left");
    await type(page, "zqjxvkwfybhm");
    await shows(page, "You lost");
    expect(await scores(page, "Greedy")).toBe("0 1 0 2");
  });

  test("Settings starts on the chosen host, and closing it keeps the choices and a game under way", async () => {
    const page = await visit();
    const choose = async (name) => {
      await press(page, "Settings");
      await page.locator("input[type=radio]:focus:checked").waitFor();
      await page.getByRole("radio", { name }).check();
      await page.keyboard.press("Escape");
    };
    await expectPattern(page, "______");
    await choose("Perfect");
    await page.getByRole("button", { name: "Settings perfect host" }).waitFor();
    await type(page, "z");
    await shows(page, "11 misses left");
    await choose("Hard");
    await shows(page, "kept for the next game");
    await shows(page, "11 misses left");
    await press(page, "Start it now");
    await shows(page, "8 misses left");
  });
});
