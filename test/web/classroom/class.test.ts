// A teacher and pupils in separate profiles. Under a made-up host name a page is no secure context, as in a school.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startClassServer } from "../../support/class-server.ts";
import { follow, playWord, scanQrCode } from "../../support/classroom.ts";
import { describeSite, expectAccessible, PHONE, press, shows } from "../../support/site.ts";

const HOST = "class.test";
const PROJECTOR = { width: 1024, height: 768 };
const WORDS = ["Owl", "robin", "ice cream"];
const MARKUP = "=1+1<img src=x>";

async function giveName(page, name, action = "Start") {
  await page.getByLabel("Your name").fill(name);
  await press(page, action);
}

async function playOne(page, lost = [], next = "Next word") {
  await playWord(page, WORDS, lost);
  await press(page, next);
}

async function playRest(page, count, lost = []) {
  for (let left = count; left > 0; left--) await playOne(page, lost, left > 1 ? "Next word" : "See the results");
}

async function pasteList(teacher) {
  await teacher.getByLabel("Type or paste words").fill(WORDS.join("\n"));
  await press(teacher, "Make a list");
  await follow(teacher, "Give to a class");
}

function expectTable(teacher, expected) {
  const read = (rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent.replace("×", "")).join("|"));
  return expect.poll(() => teacher.locator("tbody tr").evaluateAll(read), { timeout: 20_000 }).toEqual(expected);
}

describeSite("a class", (visit) => {
  test("three pupils go from a pasted list to the exported table, through a crash of the server", async () => {
    const server = await startClassServer();
    const site = `http://${HOST}:${server.port}/`;
    const teacher = await visit({ url: server.teacherAddress.href.replace("127.0.0.1", HOST), viewport: PROJECTOR });
    await pasteList(teacher);
    await teacher.getByRole("button", { name: "Start a class" }).dblclick();
    await shows(teacher, "Nobody has joined yet");
    const code = await teacher.locator(".join-code").textContent();
    expect(await teacher.locator(".join-address").textContent()).toBe(`${HOST}:${server.port}`);
    expect(await teacher.locator("main").innerText()).not.toMatch(/owl|robin|cream/i);
    await expectAccessible(teacher);
    const link = `${site}#/join/${code}`;
    expect((await scanQrCode(teacher)) ?? link).toBe(link);

    const ana = await visit({ url: site, viewport: PHONE });
    expect(await ana.evaluate(() => isSecureContext)).toBe(false);
    await ana.getByLabel("The code").fill("aaaaaa");
    await press(ana, "Join");
    await shows(ana, "No class has this code");
    await expectAccessible(ana);
    await ana.getByLabel("The code").fill(`${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
    await press(ana, "Join");
    await giveName(ana, "Ana");
    const otherAna = await visit({ url: link, viewport: PHONE });
    await giveName(otherAna, "Ana");
    const joker = await visit({ url: link, viewport: PHONE });
    await giveName(joker, MARKUP);
    await shows(teacher, "3 pupils, 0 finished");
    await playOne(ana, ["robin"]);
    // A page that is reloaded in mid-word must be able to deal the next word while the server is down.
    await otherAna.locator(".keys").waitFor();
    await otherAna.reload();
    await playWord(otherAna, WORDS, WORDS);
    expect(await ana.getByRole("link").count()).toBe(0);
    await follow(teacher, "Results");
    await expect.poll(() => teacher.locator(".try").count(), { timeout: 20_000 }).toBe(2);

    await server.crash();
    await shows(teacher, "The class server is not answering");
    await playRest(ana, 2, ["robin"]);
    await shows(ana, "have not reached your teacher yet");
    await press(otherAna, "Next word");
    await playOne(otherAna, WORDS);
    await startClassServer(server);
    await shows(ana, "Your teacher has your results");
    await expectAccessible(ana);
    await otherAna.reload();
    await playRest(otherAna, 1, WORDS);
    await press(otherAna, "Play the lost ones again");
    await playRest(otherAna, 3);
    await shows(otherAna, "You won 0 of 3");
    await shows(otherAna, "In practice you won 3 of 3");

    const anas = ["Ana|Finished|2|✓0|✓0|⚑0", "Ana (2)|Finished|0|⚑0|⚑0|⚑0"];
    await expectTable(teacher, [`${MARKUP}|0 of 3|0|||`, ...anas]);
    expect(await teacher.locator(".hardest b").first().textContent()).toBe("robin");
    await expectAccessible(teacher);
    await press(teacher, "Hide names");
    await press(teacher, "Hide words");
    expect(await teacher.locator("main").innerHTML()).not.toMatch(/Ana|img src|Owl|robin|cream/);
    const [file] = await Promise.all([teacher.waitForEvent("download"), press(teacher, "Export CSV")]);
    expect(readFileSync(await file.path(), "utf8").split("\r\n")).toEqual([
      "\ufeffName,Finished,Played,Won,ice cream,ice cream: misses,Owl,Owl: misses,robin,robin: misses",
      `'${MARKUP},no,0,0,,,,,,`,
      "Ana,yes,3,2,won,0,won,0,gave up,0",
      "Ana (2),yes,3,0,gave up,0,gave up,0,gave up,0",
      "",
    ]);

    await press(teacher, "Hide names");
    await press(teacher, `Remove ${MARKUP}`);
    await press(teacher, "Yes, remove it");
    await expectTable(teacher, anas);
    await joker.reload();
    await giveName(joker, "Ben");
    await press(ana, "Change pupil");
    await giveName(ana, "Cy");
    await expectTable(teacher, [...anas, "Ben|0 of 3|0|||", "Cy|0 of 3|0|||"]);

    await follow(teacher, "Your classes");
    await teacher.getByRole("link", { name: "Results of Pasted list" }).click();
    await press(teacher, "Delete the class");
    await press(teacher, "Yes, delete them");
    await shows(teacher, "Choose a list");
    await joker.reload();
    await shows(joker, "No class has this code");
  }, 180_000);

  test("on the server's own computer the bare address leads to the classes, and no offline copy hides it", async () => {
    const { port } = await startClassServer();
    const page = await visit({ url: `http://127.0.0.1:${port}/`, serviceWorkers: "allow" });
    await shows(page, "Choose a list");
    expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  });

  test("with no server, a teacher opens one hand-in, pastes another, and gets the same table", async () => {
    const teacher = await visit({ host: HOST, path: "#/teach" });
    await pasteList(teacher);
    const link = await teacher.getByRole("link", { name: "Try it as a pupil" }).getAttribute("href");
    const tablet = await visit({ url: link, viewport: PHONE });
    await playRest(tablet, 3, ["Owl"]);
    await press(tablet, "Hand in");
    await giveName(tablet, "Ana", "Hand in");
    await press(tablet, "Copy the link");
    await shows(tablet, "Copied");
    await teacher.goto(new URL("#/teach", link).href);
    await teacher.getByLabel("Hand-ins from your pupils").press("ControlOrMeta+V");
    const first = await teacher.getByLabel("Hand-ins from your pupils").inputValue();
    await expectAccessible(tablet);
    await press(tablet, "Back to the round");
    await press(tablet, "Change pupil");
    await giveName(tablet, "Ben");
    await playRest(tablet, 3);
    await press(tablet, "Hand in");
    await giveName(tablet, "Ben", "Hand in");
    const second = await tablet.locator("code").textContent();

    await teacher.goto(`${first}.`);
    await expectTable(teacher, ["Ana|Finished|2|✓0|⚑0|✓0"]);
    await teacher.getByLabel("Hand-ins from your pupils").fill(`Dear Miss, ${second}. And again: ${first}`);
    await press(teacher, "Add the hand-ins");
    await teacher.getByRole("rowheader", { name: "Ben" }).waitFor();
    await teacher.reload();
    await expectTable(teacher, ["Ana|Finished|2|✓0|⚑0|✓0", "Ben|Finished|3|✓0|✓0|✓0"]);
    await press(teacher, "Delete these results");
    await press(teacher, "Yes, delete them");
    await shows(teacher, "Choose a list");
    await expectAccessible(teacher);
  });
});
