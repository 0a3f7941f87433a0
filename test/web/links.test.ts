import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createWordList, hostNamed, newGame, toRecord } from "../../src/index.ts";
import { play, start } from "../support/games.ts";
import { expectAccessibleAtLargeText, linkOf, linkOfText } from "../support/links.ts";
import { describeSite, expectPattern, giveUp, open, PHONE, press, shows, type } from "../support/site.ts";

const FIXTURES = "test/fixtures/d1b6386";
const released = JSON.parse(readFileSync(`${FIXTURES}/links.json`, "utf8"));
const follow = (page, link) => page.evaluate((hash) => location.assign(hash), link);
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

describeSite("share links", (visit) => {
  test("those of release 1.0 open", async () => {
    const page = await visit({ path: released.common });
    await shows(page, "Show the review");

    await follow(page, released.daily);
    await shows(page, /guesses given/);

    await follow(page, released["own-list"]);
    await shows(page, "private word list, bilingual.csv");
    // Neither file reads today as it did then: one has a phrase, and the other's words are now its clues.
    for (const [file, link] of [
      ["bilingual.csv", released["own-list"]],
      ["pets.txt", linkOfText(readFileSync(`${FIXTURES}/records/pets.json`))],
    ]) {
      await open(page, "Words");
      await page.getByLabel("Choose a file").setInputFiles(`${FIXTURES}/lists/${file}`);
      await page.getByRole("button", { name: "Play single games" }).waitFor();
      await follow(page, link);
      await shows(page, "Show the review");
    }
  });

  test("a review or daily link opens with a full stop or slash that a chat app added", async () => {
    const page = await visit();
    for (const ending of [".", "/", "/.", ")."]) {
      await follow(page, released.common + ending);
      await shows(page, "Show the review");
      await follow(page, `#/daily/2025-01-02${ending}`);
      await page.locator(".review").waitFor({ state: "detached" });
      await page.locator(".keys").waitFor();
      expect(page.url()).toContain("#/daily/2025-01-02");
    }
  });

  test("one that carries 300 phrases with clues is reviewed and played on a device without the list", async () => {
    const letters = [..."bcdfghlmnp"];
    const entries = letters.flatMap((a) =>
      letters.flatMap((b) =>
        [..."rst"].map((c) => {
          const word = `${a}a${b} o'${c}e`;
          return { word, clue: createHash("sha512").update(word).digest("hex") };
        }),
      ),
    );
    const list = createWordList(entries, { name: "<b>week 3</b>", phrases: true });
    const link = linkOf(play(newGame(list, { length: 6, misses: 3 }), "aoebcd"));
    expect(link.length).toBeGreaterThan(20_000);

    const page = await visit({ path: link, viewport: PHONE });
    await shows(page, "3 misses allowed, 3 made · greedy host · <b>week 3</b>");
    await press(page, "Show the review");
    await expect.poll(() => page.locator(".moves li").count()).toBe(6);
    await expectAccessibleAtLargeText(page);
    await press(page, "Try the same game");
    await type(page, "a");
    await expectPattern(page, "_a_ _'__");
  });

  test("a course host's game is told with its own name, and a stranger's host is not offered", async () => {
    const game = play(start("bat cat hat hot", 2), "xz", hostNamed("byu"));
    const page = await visit({ path: linkOf(game, "byu") });
    await press(page, "Show the review");
    await shows(page, /escape.*the byu host/);
    await follow(page, linkOf(game, "my own"));
    await shows(page, "my own host");
    expect(await page.getByRole("main").getByRole("button").count()).toBe(0);
  });

  test("a broken one says why, and changes nothing", async () => {
    const record = toRecord(play(start("bat cat hat"), "b"), "greedy");
    const page = await visit();
    await type(page, "z");
    await giveUp(page);
    await shows(page, "You gave up");
    const before = await stored(page);
    for (const [link, cause] of [
      [released.common.slice(0, -20), "cut short"],
      [linkOfText(JSON.stringify(record) + " ".repeat(2 ** 21)), "holds more than a link may"],
      [linkOfText(JSON.stringify({ ...record, moves: [{ letter: "b", pattern: "bbb" }] })), "no word fits"],
      [linkOfText(JSON.stringify({ ...record, version: 99 })), "newer version"],
      ["#/nowhere", "leads nowhere"],
    ]) {
      await follow(page, link);
      await shows(page, new RegExp(`That link .*${cause}`));
      await page.getByRole("heading", { name: "You gave up" }).waitFor();
    }
    expect(await stored(page)).toEqual(before);
  });

  test("a good one is not called broken when the words cannot be fetched", async () => {
    const page = await visit({
      path: released.daily,
      before: (context) => context.route("**/words-common-*", (route) => route.abort()),
    });
    await page.locator(".review .problem").waitFor();
    expect(page.url()).toContain(released.daily);
  });
});
