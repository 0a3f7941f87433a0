// The benchmark runs on plain Node, as the product does: under a TypeScript loader the hot loops are far slower.
import { build } from "tsdown";

await build({
  config: false,
  logLevel: "error",
  // The browser's settings name its languages, but no benchmark loads one.
  loader: { ".po": "empty" },
  entry: "bench/main.ts",
  outDir: "bench/built",
  fixedExtension: false,
  dts: false,
  deps: { neverBundle: ["evil-hangman", "playwright-core", "tinybench"] },
});
