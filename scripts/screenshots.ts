// Takes the README's picture. Given a folder, it takes every screen there instead: each size, light and dark.
import { mkdirSync } from "node:fs";
import type { Page } from "playwright-core";
import { launchChromium, startSite } from "./browser.ts";

const SIZES = {
  phone: { width: 360, height: 640 },
  desktop: { width: 1280, height: 800 },
  projector: { width: 1920, height: 1080 },
};

type Shoot = (name: string, fullPage?: boolean) => Promise<unknown>;

const press = (page: Page, name: string) => page.getByRole("button", { name }).first().click();

async function guess(page: Page, letters: string): Promise<void> {
  await page.locator(".keys").waitFor();
  await page.keyboard.type(letters);
  await page.waitForTimeout(600);
}

/** A new visitor's games vary in length, and these guesses are chosen for six letters. */
async function startGame(page: Page): Promise<void> {
  await press(page, "Settings");
  await page.getByLabel("Length").selectOption("6");
  await press(page, "Start a new game");
  await page.locator('[data-pattern="______"]').waitFor();
}

async function tour(page: Page, shoot: Shoot): Promise<void> {
  await startGame(page);
  await shoot("start");
  await guess(page, "eaious");
  await press(page, "Hint");
  await page.locator(".hint-text").waitFor();
  await shoot("hint");
  await press(page, "X-ray");
  await guess(page, "t");
  await shoot("xray", true);
  await press(page, "X-ray");
  await guess(page, "zqjxvkwybc");
  await shoot("lost");
  await press(page, "Review");
  await page.locator(".moves").waitFor();
  await shoot("review", true);
  await press(page, "New game");
  await press(page, "Settings");
  await page.getByLabel("Snowman").check();
  await page.getByLabel("Length").selectOption("17");
  await shoot("settings");
  await press(page, "Start a new game");
  await guess(page, "eizqjxt");
  await shoot("snowman");
  await page.getByRole("link", { name: "Daily" }).click();
  await page.locator(".puzzle-words").waitFor();
  await shoot("daily");
  await guess(page, "zqjxvfbwyk");
  await shoot("daily-lost");
  await page.getByRole("link", { name: "Solver" }).click();
  await page.getByLabel("Pattern").fill("_e__e_");
  await page.getByLabel("Missed").fill("aious");
  await page.locator(".letters").waitFor();
  await shoot("solver", true);
  await page.getByRole("link", { name: "Words" }).click();
  await page.getByLabel("paste").fill("Week 3 words\n\ncafé\napple\nice cream\nmango\npeach\nbanana\nx-ray\nfig");
  await page.getByRole("button", { name: "Make a list" }).click();
  await page.locator(".ways-to-play").waitFor();
  await shoot("words", true);
  await page.getByRole("link", { name: "Scores" }).click();
  await page.locator(".scores").waitFor();
  await shoot("scores");
}

const [folder] = process.argv.slice(2);
const site = await startSite();
const browser = await launchChromium();
try {
  if (folder === undefined) {
    const page = await browser.newPage({ viewport: SIZES.desktop, reducedMotion: "reduce" });
    await page.goto(site.url);
    await startGame(page);
    await press(page, "X-ray");
    await page.locator(".board").focus();
    await guess(page, "aioueslrt");
    await page.getByRole("button", { name: "N", exact: true }).hover();
    await page.waitForTimeout(600);
    await page.screenshot({ path: "docs/screenshot.png" });
  } else {
    mkdirSync(folder, { recursive: true });
    for (const [size, viewport] of Object.entries(SIZES)) {
      for (const colorScheme of ["light", "dark"] as const) {
        const page = await browser.newPage({ viewport, colorScheme, reducedMotion: "reduce" });
        await page.goto(site.url);
        await tour(page, (name, fullPage = false) =>
          page.screenshot({ path: `${folder}/${size}-${colorScheme}-${name}.png`, fullPage }),
        );
        await page.close();
      }
    }
  }
} finally {
  await browser.close();
  site.stop();
}
