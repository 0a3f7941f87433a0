import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  describeSite,
  expectPattern,
  giveUp,
  open,
  press,
  scores,
  shows,
  startWith,
  type,
  useWords,
} from "../support/site.ts";

const stored = (page, key) => page.evaluate((name) => localStorage.getItem(`evil-hangman/${name}`), key);

async function visitWith(visit, values, options = {}) {
  const page = await visit({ path: "licences.txt", length: 0, ...options });
  await page.evaluate((entries) => Object.assign(localStorage, entries), values);
  return page;
}
function storeOwnList(page, { bytes, options }) {
  const put = ([numbers, options]) => {
    const request = indexedDB.open("evil-hangman");
    const value = { version: 1, data: { bytes: new Uint8Array(numbers), options } };
    request.onupgradeneeded = () => request.result.createObjectStore("files").put(value, "own-list");
    return new Promise((resolve) => request.addEventListener("success", () => resolve(request.result.close())));
  };
  return page.evaluate(put, [[...bytes], options]);
}
const goToSite = (page) => page.goto(new URL(".", page.url()).href);

describeSite("storage", (visit) => {
  test("a reload keeps the settings and the game", async () => {
    const page = await visit();
    await startWith(page, { radios: ["Sly", "Snowman", "Dark"], selects: { Length: "9" } });
    await expectPattern(page, "_________");
    await type(page, "ez");
    await page.getByRole("button", { name: /^Z, / }).waitFor();
    const before = await page.locator(".board").innerText();
    await page.reload();
    await page.locator("[data-theme=dark] .snowman").waitFor();
    expect(await page.locator(".board").innerText()).toBe(before);
  });

  test("two tabs play one game, which is scored once", async () => {
    const first = await visit();
    await type(first, "z");
    await shows(first, "11 misses left");
    const second = await first.context().newPage();
    await second.goto(first.url());
    await type(second, "q");
    await shows(first, "10 misses left");
    await press(second, "X-ray");
    await press(second, "X-ray");
    await giveUp(first);
    await shows(second, "You gave up");
    expect(await scores(first, "Greedy")).toBe("0 0 0 1");
  });

  test("removing the own list spares a game on another, and a stale tab harms nothing", async () => {
    const stale = await visit();
    await useWords(stale, "cat\ndog");
    const page = await stale.context().newPage();
    await page.goto(stale.url());
    await startWith(page, { selects: { "Word list": "large" } });
    await expectPattern(page, "___");
    await type(page, "z");
    await shows(page, "9 misses left");
    await open(page, "Words");
    await page.getByRole("link", { name: "mine", exact: true }).click();
    await press(page, "Delete");
    await shows(page, "will appear here");
    await open(page, "Play");
    await shows(page, "9 misses left");
    await stale.reload();
    await shows(stale, "9 misses left");
    expect(await stale.locator(".notice").count()).toBe(0);
  });

  test("what version 1 stored opens whole", async () => {
    const clock = (context) => context.clock.setFixedTime("2026-12-25T12:00Z");
    const page = await visitWith(visit, JSON.parse(readFileSync("test/fixtures/d1b6386/storage-v1.json", "utf8")), {
      before: clock,
      timezoneId: "UTC",
    });
    await storeOwnList(page, { bytes: Buffer.from("niño\nniña"), options: { name: "es.txt", locale: "es" } });
    await goToSite(page);
    await shows(page, "honest host");
    await page.locator(".snowman").waitFor();
    expect(await scores(page, "Sly")).toBe("1 0 0 0");
    await shows(page, "1 day");
    await open(page, "Words");
    await shows(page, "2 entries");
    expect(await page.locator(".notice").count()).toBe(0);
  });

  test("where release 1.0 gave a tab a game of its own, both games are kept", async () => {
    const values = JSON.parse(readFileSync("test/fixtures/d1b6386/storage-v1.json", "utf8"));
    const own = JSON.parse(values["evil-hangman/game"]);
    Object.assign(own.data.record, { seed: "this tab", misses: 20 });
    const page = await visitWith(visit, values);
    await page.evaluate((text) => sessionStorage.setItem("evil-hangman/game", text), JSON.stringify(own));
    await goToSite(page);
    await shows(page, "17 misses left");
    await press(page, "Go back to it");
    await shows(page, "5 misses left");
  });

  test.each([
    ["damaged", '{"version":1,"da'],
    ["newer", '{"version":99,"data":{}}'],
  ])("%s data is told of, and kept until the user discards it", async (_, text) => {
    const page = await visitWith(visit, { "evil-hangman/game": text, "evil-hangman/settings": text });
    await goToSite(page);
    await shows(page, "damaged or from a newer version");
    await press(page, "X-ray");
    await type(page, "z");
    await page.getByRole("button", { name: /^Z, / }).waitFor();
    expect([await stored(page, "game"), await stored(page, "settings")]).toEqual([text, text]);
    await press(page, "Discard it");
    expect(await stored(page, "game")).toContain('"letter":"z"');
  });

  test("a saved game that cannot be replayed is not overwritten", async () => {
    const values = JSON.parse(readFileSync("test/fixtures/d1b6386/storage-v1.json", "utf8"));
    const text = values["evil-hangman/game"].replace(/"pattern":"[^"]*"/, '"pattern":"zzzzzz"');
    const page = await visitWith(visit, { "evil-hangman/game": text });
    await goToSite(page);
    await type(page, "z");
    await page.getByRole("button", { name: /^Z, / }).waitFor();
    await shows(page, "damaged");
    expect(await stored(page, "game")).toBe(text);
  });

  const block = () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  };
  const fill = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  test.each([
    ["blocking storage", block],
    ["storage is full", fill],
  ])("%s: the game goes on and says so", async (message, script) => {
    const page = await visit({ before: (context) => context.addInitScript(script) });
    await type(page, "z");
    await page.getByRole("button", { name: /^Z, / }).waitFor();
    await shows(page, message);
    await giveUp(page);
    await shows(page, "You gave up");
    expect(await scores(page, "Greedy")).toBe("0 1 0 0");
  });
});
