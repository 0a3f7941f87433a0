// `npm run text` brings the browser game's catalogues up to date with its source.
import { defineConfig } from "@lingui/cli";
import { formatter } from "@lingui/format-po";
import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import { scan } from "./scripts/messages.ts";

export default defineConfig({
  sourceLocale: "en",
  locales: ["en", "es", "fr", "de"],
  catalogs: [{ path: "<rootDir>/src/web/platform/languages/{locale}", include: ["src/web"] }],
  format: formatter({ lineNumbers: false }),
  orderBy: "origin",
  extractors: [
    {
      match: (file) => /\.tsx?$/.test(file),
      extract(file, code, found) {
        for (const { text } of scan(file, code).messages) {
          found({ id: generateMessageId(text), message: text, origin: [file, 1] });
        }
      },
    },
  ],
});
