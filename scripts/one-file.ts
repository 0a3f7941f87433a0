// Makes the browser game as one HTML file that needs no server. vite.config.ts says how its mode is bundled, and
// src/web/platform/one-file.ts puts a lesson into it.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { build, type Rolldown } from "vite";

/** A preview in a mail program or a file manager shows the page but runs no script, so the body stays empty. */
const NO_SCRIPT = "If no game appears, save this file and open it in a web browser.";

/** `licences` is awaited last, so that the site can be built meanwhile. */
export async function oneFile(licences: Promise<string>): Promise<string> {
  const { output } = (await build({ mode: "one-file" })) as Rolldown.RolldownOutput;
  const [script, style] = [".js", ".css"].map((ending) => textOf(output, ending));
  if (output.length > 3) throw new Error(`not everything was inlined: ${output.map(({ fileName }) => fileName)}`);
  // Inside a script, HTML would take these for markup, and would replace a NUL.
  const code = script!.replace(/<(?=\/script|!--)/gi, "\\x3c").replaceAll("\0", "\\x00");
  const hash = createHash("sha256").update(code).digest("base64");
  const policy = `default-src data:; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; worker-src blob:; base-uri 'none'`;
  const icon = readFileSync("src/web/public/icon.svg", "utf8");
  return `<!doctype html>
<html lang="en">
<head>
<meta data-one-file charset="utf-8">
<meta data-one-file name="viewport" content="width=device-width, initial-scale=1">
<meta data-one-file name="color-scheme" content="light dark">
<meta data-one-file http-equiv="Content-Security-Policy" content="${policy}">
<meta data-one-file name="evil-hangman-lesson" content="">
<title>Evil Hangman</title>
<link data-one-file rel="icon" href="${dataAddress("image/svg+xml", icon)}">
<link data-one-file rel="license" href="${dataAddress("text/plain", await licences)}">
<style data-one-file>${style}
body:empty::before { display: block; padding: 2rem; content: "${NO_SCRIPT}" }</style>
<script data-one-file type="module">${code}</script>
</head>
<body></body></html>`;
}

function textOf(output: Rolldown.RolldownOutput["output"], ending: string): string {
  const file = output.find(({ fileName }) => fileName.endsWith(ending))!;
  return file.type === "chunk" ? file.code : String(file.source);
}

function dataAddress(type: string, text: string): string {
  return `data:${type};base64,${Buffer.from(text).toString("base64")}`;
}
