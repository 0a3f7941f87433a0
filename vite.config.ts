import { lingui } from "@lingui/vite-plugin";
import { defineConfig, normalizePath, type Plugin, type Rolldown, type UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { compileMessages } from "./scripts/messages.ts";

const SOURCE = normalizePath(`${import.meta.dirname}/src/`);

/** The engine's modules only define things, so one whose exports go unused can be left out whole, tables and all. */
const rolldownOptions = {
  treeshake: { moduleSideEffects: (id: string) => !id.startsWith(SOURCE) || id.startsWith(`${SOURCE}web/`) },
};

/**
 * WebKit runs a worker's first script again when a later one imports it, and then has two of every class. So all
 * that the first script needs, and might share, goes into a second.
 */
const workerCore: Rolldown.CodeSplittingGroup = {
  tags: ["$initial"],
  name: (id, chunking) => (chunking.getModuleInfo(id)?.isEntry ? null : "core"),
};

const messages: Plugin = {
  name: "compile-messages",
  enforce: "pre",
  transform: {
    filter: { id: /\/src\/web\/.*\.tsx?$/, code: /\b(t|rich)\(/ },
    handler: (code, file) => compileMessages(file, code),
  },
};

const site: UserConfig = {
  root: "src/web",
  // Relative addresses let the same folder work under any path.
  base: "./",
  logLevel: "error",
  build: {
    outDir: "../../dist/site",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions,
  },
  worker: {
    format: "es",
    rolldownOptions: { ...rolldownOptions, output: { codeSplitting: { groups: [workerCore] } } },
  },
  plugins: [
    messages,
    lingui(),
    VitePWA({
      injectRegister: "script-defer",
      manifest: {
        name: "Evil Hangman",
        short_name: "Evil Hangman",
        description: "Hangman against a host that never picks a word.",
        theme_color: "#f5eedf",
        background_color: "#f5eedf",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
        ],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,svg,png,txt,woff2}"],
        // Mail and chat programs add a query to links. The site reads none.
        ignoreURLParametersMatching: [/^/],
        clientsClaim: true,
        navigateFallback: null,
      },
    }),
  ],
};

/** One script and one style sheet, with the worker, the fonts and every list inside. See scripts/one-file.ts. */
const oneFile: UserConfig = {
  root: "src/web",
  logLevel: "error",
  resolve: { alias: [{ find: /\?worker$/, replacement: "?worker&inline" }] },
  build: {
    write: false,
    assetsInlineLimit: () => true,
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: { ...rolldownOptions, output: { codeSplitting: false } },
  },
  // Chromium starts no module worker from a file.
  worker: { format: "iife", rolldownOptions: { ...rolldownOptions, output: { codeSplitting: false } } },
  plugins: [messages, lingui()],
};

export default defineConfig(({ mode }) => (mode === "one-file" ? oneFile : site));
