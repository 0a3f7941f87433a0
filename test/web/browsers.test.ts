// The same answers in every engine: what a page shows is compared with what Node works out.
import { pathToFileURL } from "node:url";
import { deflateSync, inflateSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startSite } from "../../scripts/browser.ts";
import { bundledWordList, createWordList, evenMisses, giveUp, newGame, replay, toRecord } from "../../src/index.ts";
import { BROWSERS } from "../support/browsers.ts";
import { play } from "../support/games.ts";
import { released } from "../support/release.ts";

const site = await startSite();
afterAll(site.stop);

const shownPattern = () => document.querySelector("[data-pattern]")?.dataset.pattern;
const linkTo = (game) => `#/game/${deflateSync(JSON.stringify(toRecord(game, "greedy"))).toString("base64url")}`;

for (const { name, path, launch } of BROWSERS) {
  const isSkipped = !path && !process.env.REQUIRE_BROWSER;
  if (isSkipped) process.stderr.write(`SKIPPED the tests in ${name}: it is not installed.\n`);

  describe.skipIf(isSkipped)(`in ${name}`, () => {
    let browser = null;
    beforeAll(async () => {
      expect(path, `${name} is not installed`).toBeDefined();
      browser = await launch(path);
    });
    afterAll(() => browser?.close());

    const eventually = (read) => expect.poll(() => browser.evaluate(read), { timeout: 30_000 });
    const pattern = () => eventually(shownPattern);
    const text = () => eventually(() => document.body.textContent);
    const answers = () =>
      eventually(() => [...document.querySelectorAll(".moves .small-pattern")].map((each) => each.textContent));
    const tap = async (selector) => {
      await eventually(() => document.querySelector(".taps-paused")?.tagName).toBeFalsy();
      await browser.click(selector);
    };
    const expectReviewOf = async ({ moves }) => {
      await text().toContain("Show the review");
      await browser.evaluate(() =>
        [...document.querySelectorAll("button")].find((each) => each.textContent === "Show the review").click(),
      );
      await answers().toEqual(moves.map((move) => move.pattern.replaceAll("_", "")));
    };
    const load = async (address = "") => {
      await browser.goto("about:blank");
      await browser.goto(site.url + address);
    };

    test("a game is played by tapping and typing, survives a reload, and ends as in Node", async () => {
      await load();
      await pattern().toMatch(/^_+$/);
      const { length } = await browser.evaluate(shownPattern);
      const list = await bundledWordList("everyday");
      const start = newGame(list, { length, misses: evenMisses(list, length) });
      await tap('button[aria-label="E"]');
      await browser.type("a");
      const midway = play(start, "ea");
      await text().toContain(`${midway.missesLeft} misses left`);
      await pattern().toBe(midway.pattern);

      await load();
      await pattern().toBe(midway.pattern);
      let game = midway;
      for (const letter of "zqxjkvwyfbghmpcdlnrstiou") {
        if (game.status !== "playing") break;
        game = play(game, letter);
        await browser.type(letter);
      }
      await text().toMatch(new RegExp(`you ${game.status}`, "i"));
      await pattern().toBe(game.pattern);
    });

    test("the one file plays from the disk", async () => {
      await browser.goto(`${pathToFileURL("dist/evil-hangman.html")}#/solver/pattern=rh_thm`);
      await text().toContain("It must be rhythm");
    });

    test("a link of release 1.0 opens", async () => {
      const link = released("links.json").common;
      const record = JSON.parse(inflateSync(Buffer.from(link.split("/").at(-1), "base64url")));
      await load(link);
      await expectReviewOf(replay(record, await bundledWordList()));
    });

    test("the solver, which the worker fetches later, shares the engine with it", async () => {
      await load("#/solver/pattern=rh_thm");
      await text().toContain("It must be rhythm");
    });

    test("a pasted list is kept, and its class link opens into a round", async () => {
      await load("#/words");
      await text().toContain("Make a list");
      await tap("textarea");
      await browser.type("owl");
      await tap("button[type=submit]");
      await text().toContain("1 word to play");
      await load(`${await browser.evaluate(() => location.hash)}/share`);
      await text().toContain("Try it as a pupil");
      await load(await browser.evaluate(() => document.querySelector("a[href*='#/class/']").hash));
      await pattern().toBe("___");
      await browser.type("owl");
      await text().toContain("You won");
    });

    test.each([
      ["is", "þrár þráð frár", "áþ"],
      ["tr", "KIRK KİRA ışık", "ıkr"],
      ["ko", "나무 나비 바다", "ㄴㅏ"],
    ])("a link to a game in the language %s opens", async (locale, words, letters) => {
      const list = createWordList(words.split(" "), { locale });
      const game = giveUp(play(newGame(list, { length: 4, misses: 8 }), letters));
      await load(linkTo(game));
      await expectReviewOf(game);
    });
  });
}
