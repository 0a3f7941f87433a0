// Links and browser storage that a release made, opened in the built site as a visitor would open them.
import { expect, test } from "vitest";
import { released } from "../support/release.ts";
import { describeSite, expectPattern, giveUp, open, press, scores, shows, type } from "../support/site.ts";

const links = released("links.json", "3d45b77");

const goTo = (page, fragment) => page.evaluate((hash) => location.assign(hash), fragment);
const follow = (page, name) => page.getByRole("link", { name }).first().click();

/** Runs in the browser. JSON has no bytes, so the fixture holds a stored file as an array of numbers. */
function fillStorage(storage) {
  Object.assign(localStorage, storage.localStorage);
  Object.assign(sessionStorage, storage.sessionStorage);
  const request = indexedDB.open("evil-hangman");
  request.onupgradeneeded = () => {
    const files = request.result.createObjectStore("files");
    for (const [key, value] of Object.entries(storage.indexedDB)) {
      if (value.data.bytes) value.data.bytes = Uint8Array.from(value.data.bytes);
      files.put(value, key);
    }
  };
  return new Promise((resolve) => request.addEventListener("success", () => resolve(request.result.close())));
}

describeSite("what the releases left in browsers", (visit) => {
  /** Opens the site with a release's whole storage, on the day that it was last used. */
  async function comeBack(release, date) {
    const before = (context) => context.clock.setFixedTime(`${date}T12:00Z`);
    const page = await visit({ path: "licences.txt", length: 0, timezoneId: "UTC", before });
    await page.evaluate(fillStorage, released("storage.json", release));
    await page.goto(new URL(".", page.url()).href);
    return page;
  }

  test("the links of both releases open on a new device", async () => {
    const first = released("links.json", "d1b6386");
    const page = await visit({ path: first.common, length: 0 });
    await press(page, "Show the review");
    await page.locator(".moves li").first().waitFor();
    await goTo(page, first.daily);
    await shows(page, /guesses given/);

    for (const [name, moves, text] of [
      ["own-review", 1, "12 misses allowed, 1 made"],
      ["round-game", 5, "Week 3"],
      ["phrases", 3, "phrases.txt"],
      ["simple-left-out", released("records/simple-left-out.json", "3d45b77").moves.length, "simple"],
    ]) {
      await goTo(page, links[name]);
      await press(page, "Show the review");
      await shows(page, text);
      await expect.poll(() => page.locator(".moves > li").count(), { timeout: 20_000 }).toBe(moves);
    }
    await goTo(page, links.many);
    await shows(page, /private word list.*many\.csv/);

    await goTo(page, links.solver);
    await shows(page, "7 words fit");
    await shows(page, "I guess A");
    await press(page, "Undo");
    await shows(page, "I guess S");
    await goTo(page, links["solver-phrase"]);
    await shows(page, "37 words fit as word 2");
    await page.getByRole("radio", { name: "Perfect", checked: true }).waitFor();

    await goTo(page, links.class);
    await shows(page, "1 of 5");
    await shows(page, "5 misses left");
    await shows(page, /hoots|has a red breast|has a big beak|is cold|sells coffee/);
    await page.locator(".snowman").waitFor();
  });

  test("the storage of d1b6386 opens whole, and its settings keep their meaning", async () => {
    const page = await comeBack("d1b6386", "2026-12-25");
    await page.getByRole("button", { name: "Z, miss" }).waitFor();
    await page.locator("[data-theme=dark] .snowman").waitFor();
    await giveUp(page);
    await shows(page, /The word was (cat|cow|dog)/);
    await press(page, "New game");
    await shows(page, "8 misses left");
    await shows(page, "sly host");
    await expectPattern(page, "___");
    const game = await page.evaluate(() => JSON.parse(localStorage["evil-hangman/game"]));
    expect(game.data.record.words.name).toMatch(/^bilingual/);
    await open(page, "Daily");
    await shows(page, "You gave up");
    expect([await scores(page, "Greedy"), await scores(page, "Sly")]).toEqual(["0 1 1 0", "0 1 0 0"]);
    expect(await page.locator(".notice").count()).toBe(0);
  });

  test("the storage of 3d45b77 opens whole", async () => {
    const page = await comeBack("3d45b77", "2026-12-26");

    // The game, the settings, and the game on an own list that was set aside.
    await expectPattern(page, "_______");
    await shows(page, "10 misses left");
    await shows(page, "sly host");
    await page.locator("[data-theme=dark] .snowman").waitFor();
    expect(await page.locator(".keys button").first().textContent()).toMatch(/^q/i);
    await press(page, "Go back to it");
    await expectPattern(page, "_____");
    await page.getByRole("button", { name: "Z, miss" }).waitFor();
    await shows(page, "11 misses left");

    // The results, and the dailies: one won, one under way, and one of a past day.
    expect([await scores(page, "Honest"), await scores(page, "Greedy")]).toEqual(["2 1 0 0", "0 1 0 1"]);
    await shows(page, "1 day");
    await open(page, "Daily");
    await expectPattern(page, "s_a__");
    await shows(page, "4 misses left");
    await goTo(page, "#/daily/2026-12-25");
    await shows(page, "You won");
    await goTo(page, "#/daily/2026-12-20");
    await page.getByRole("button", { name: "Q, miss" }).waitFor();

    // A game that was played here is still told as the visitor's own.
    await goTo(page, links["own-review"]);
    await shows(page, "You gave up");

    // The lists, one of them with what the reader had to say of its file.
    await open(page, "Words");
    await shows(page, "5 entries, 2 played");
    await shows(page, "Birds: 1 played");
    await page.getByRole("link", { name: "français", exact: true }).click();
    await shows(page, "4 words to play");
    await shows(page, /read as windows-1252/i);
    await shows(page, "Spelling list for week 4");

    // The rounds: the list's own, which goes on, and the class link's.
    await goTo(page, "#/round/17l6g3a1lixysa");
    await shows(page, "3 of 5");
    await shows(page, "4 misses left");
    await shows(page, "is cold");
    await type(page, "iceram");
    await press(page, "Next word");
    await shows(page, "4 of 5");
    await shows(page, /hoots|has a big beak/);
    await open(page, "Words");
    await follow(page, "Go on with Week 3");
    await shows(page, "2 of 5");
    await shows(page, "hoots");
    await shows(page, "3 misses left");
    expect(await page.locator(".notice").count()).toBe(0);
  });
});
