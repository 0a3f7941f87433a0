// Chromium, Firefox and WebKit behind one small interface. Playwright can drive only its own builds of the last two.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { vi } from "vitest";
import { findChromium, findProgram } from "../../scripts/browser.ts";

const firefox = findProgram(["firefox-esr", "firefox"], process.env.FIREFOX);
const webKitDriver = findProgram(["xvfb-run"]) && findProgram(["WebKitWebDriver"]);

/** `launch` gives `{ goto(url), evaluate(fn), click(selector), type(text), close() }`. */
export const BROWSERS = [
  {
    name: "Chromium",
    path: findChromium(),
    launch: (path) => byPuppeteer({ executablePath: path, args: process.getuid?.() === 0 ? ["--no-sandbox"] : [] }),
  },
  { name: "Firefox", path: firefox, launch: (path) => byPuppeteer({ executablePath: path, browser: "firefox" }) },
  { name: "WebKit", path: webKitDriver, launch: byWebDriver },
];

async function byPuppeteer(options) {
  const browser = await puppeteer.launch({ ...options, timeout: 100_000 });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (read) => page.evaluate(read),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

async function byWebDriver(path) {
  const port = await freePort();
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn("xvfb-run", ["--auto-servernum", path, `--port=${port}`], { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-driver.pid);
  const send = async (route, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${route}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${route}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await vi.waitFor(() => send("/status", undefined, "GET"), { timeout: 60_000, interval: 100 });
    const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    const pressed = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
    return {
      goto: (url) => send(`${session}/url`, { url }),
      evaluate: (read) => send(`${session}/execute/sync`, { script: `return (${read})()`, args: [] }),
      async click(selector) {
        const [element] = Object.values(await send(`${session}/element`, { using: "css selector", value: selector }));
        await send(`${session}/element/${element}/click`, {});
      },
      type: (text) =>
        send(`${session}/actions`, { actions: [{ type: "key", id: "keys", actions: [...text].flatMap(pressed) }] }),
      close: () => send(session, undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
