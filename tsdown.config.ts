import { defineConfig } from "tsdown";

export default defineConfig({
  entry: { cli: "src/cli/main.ts", index: "src/index.ts", course: "src/course/index.ts" },
  fixedExtension: false,
  dts: true,
  logLevel: "warn",
});
