import { expect, test } from "vitest";
import { createChance } from "../../src/basics/chance.ts";
import {
  describeSite,
  expectPattern,
  giveUp,
  press,
  scores,
  shows,
  startWith,
  type,
  useWords,
} from "../support/site.ts";

const guessedKeys = (page) => page.locator(".key[aria-disabled=true]").allTextContents();

/** Presses Cancel the moment that it appears, however short the thinking is. */
async function cancelThinking(page, begin) {
  await page.evaluate(() => {
    window.cancelled = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(".thinking progress")) return;
        observer.disconnect();
        resolve({ canGiveUp: !document.querySelector(".tools > :last-child").disabled });
        document.querySelector(".thinking button").click();
      });
      observer.observe(document.body, { subtree: true, childList: true });
    });
  });
  await begin();
  return page.evaluate(() => window.cancelled);
}

describeSite("playing", (visit) => {
  test("a win, by hints and on-screen keys, counts as one with help", async () => {
    const page = await visit();
    await expectPattern(page, "______");
    while (await page.locator(".keys").isVisible()) {
      await press(page, "Hint");
      await page.locator(".key.hint").click();
      await page.locator(".key.hint").waitFor({ state: "detached" });
    }
    await page.getByRole("heading", { name: "You won" }).waitFor();
    expect(await scores(page, "Greedy")).toBe("0 0 1 0");
  });

  test("a loss completes the gallows on the last miss, and shows the word", async () => {
    const page = await visit();
    const unfinished = () =>
      page
        .locator(".stroke")
        .evaluateAll((strokes) => strokes.filter((each) => Number.parseFloat(each.style.strokeDashoffset) > 0).length);
    await startWith(page, { radios: ["Hard"] });
    await shows(page, "8 misses left");
    await type(page, "zqjxvkw");
    await shows(page, "1 miss left");
    expect(await unfinished()).toBeGreaterThan(0);
    await type(page, "f");
    await page.getByRole("heading", { name: "You lost" }).waitFor();
    expect(await unfinished()).toBe(0);
    expect(await page.locator(".word").textContent()).toMatch(/^[A-Z]{6}$/);
    expect(await scores(page, "Greedy")).toBe("0 1 0 0");
  });

  test("answers are announced; undo and give up work", async () => {
    const page = await visit();
    await useWords(page, "cat\nhat");
    await type(page, "a");
    await page
      .getByRole("status")
      .getByText("A is a hit. blank, A, blank. 10 misses left.")
      .waitFor({ state: "attached" });
    await press(page, "Undo");
    await expectPattern(page, "___");
    await giveUp(page);
    await shows(page, /The word was [ch]at, or one other/);
    await press(page, "New game");
    await page.locator(".board:focus").waitFor();
  });

  test("shortcuts, held keys, non-letters, repeats and fields are no guesses", async () => {
    const page = await visit();
    await type(page, "z1;z");
    for (const keys of ["Control+b", "Meta+c", "Alt+d", "Shift", "ArrowLeft"]) await page.keyboard.press(keys);
    await page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { key: "k", repeat: true })));
    await press(page, "Settings");
    await page.getByRole("dialog").waitFor();
    await page.keyboard.type("m");
    await page.keyboard.press("Escape");
    await type(page, "Q");
    await shows(page, "10 misses left");
    expect(await guessedKeys(page)).toEqual(["Q", "Z"]);
  });

  test("the x-ray shows the kept family, a preview, and a short list however many there are", async () => {
    const page = await visit();
    await startWith(page, { selects: { "Word list": "large", Length: "12" } });
    await expectPattern(page, "_".repeat(12));
    await press(page, "X-ray");
    await type(page, "e");
    const last = page.getByRole("region", { name: "The last guess" });
    await last.getByText(/E made \d{3} families/).waitFor();
    expect([await last.getByRole("listitem").count(), await last.getByText("kept", { exact: true }).count()]).toEqual([
      5, 1,
    ]);
    await last.getByRole("button", { name: "Show" }).click();
    await expect.poll(() => last.getByRole("listitem").count()).toBeGreaterThan(100);
    await page.getByRole("button", { name: "T", exact: true }).hover();
    await expect.poll(() => page.getByLabel("If you guess").inputValue()).toBe("t");
  });

  test("long thinking shows progress, can be cancelled, and keeps typed keys in order", async () => {
    const chance = createChance("hard");
    const letters = [..."abcdefghijklmnopqrstuvwxyzбгджзлпфцчшщэю"];
    const page = await visit();
    await useWords(
      page,
      Array.from({ length: 4000 }, () => Array.from({ length: 4 }, () => chance.pick(letters)).join("")).join("\n"),
    );
    await startWith(page, { radios: ["Perfect", "Number"] });
    await press(page, "Settings");
    await page.getByLabel("Misses allowed").fill("40");
    await press(page, "Start a new game");
    await shows(page, "40 misses left");
    expect(await cancelThinking(page, () => type(page, "ab"))).toEqual({ canGiveUp: true });
    await type(page, "dc");
    await page.getByText(/^C is a/).waitFor({ timeout: 90_000 });
    await shows(page, "this answer is unproven");
    expect(await guessedKeys(page)).toEqual(["C", "D"]);

    expect(await cancelThinking(page, () => startWith(page, { radios: ["Fair"] }))).toEqual({ canGiveUp: false });
    await shows(page, "12 misses left");
    await shows(page, "this game is on Easy");
    await startWith(page, { radios: ["Hard"] });
    await shows(page, "8 misses left");
    expect(await page.getByText("on Easy").count()).toBe(0);
  });

  test("the solver follows the typing", async () => {
    const page = await visit({ path: "#/solver" });
    await page.getByLabel("Pattern").pressSequentially("_ill");
    await shows(page, /bill, dill, fill/);
    await page.getByLabel("Missed").fill("b d");
    await page.getByRole("radio", { name: "Perfect" }).check();
    await shows(page, /at most \d+ more times/);
    await shows(page, /^fill, gill/);
    await page.getByLabel("Pattern").fill("qq__");
    await shows(page, "No word of the list fits");
  });
});
