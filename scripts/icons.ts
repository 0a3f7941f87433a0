// Draws the site's PNG icons from icon.svg. Run it when that changes: npx tsx scripts/icons.ts
import { readFileSync } from "node:fs";
import { launchChromium } from "./browser.ts";

const FOLDER = "src/web/public";
const rounded = readFileSync(`${FOLDER}/icon.svg`, "utf8");
/** A system that cuts its own outline needs colour up to the corners. */
const square = rounded.replace(/<rect [^>]*(fill="[^"]*")\/>/, '<rect x="-99" y="-99" width="999" height="999" $1/>');
/** Android may keep only a circle of four fifths of the width, so the figure stands further back. */
const maskable = square.replace(/viewBox="[^"]*"/, 'viewBox="-10 -16 80 80"');

const ICONS = [
  ["icon-192", 192, rounded],
  ["icon-512", 512, rounded],
  ["icon-apple", 180, square],
  ["icon-maskable", 512, maskable],
] as const;

const browser = await launchChromium();
for (const [name, size, svg] of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  await page.screenshot({ path: `${FOLDER}/${name}.png`, omitBackground: true });
}
await browser.close();
