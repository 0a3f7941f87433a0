// Compares the library's public types with api-report.txt, so that a change to them shows in a diff.
// With --update, writes the report instead.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const REPORT = "api-report.txt";
const ENTRIES = ["index.d.ts", "course.d.ts"];

function declarations(file: string): string {
  const isEntry = ENTRIES.includes(file);
  const lines = readFileSync(`dist/library/${file}`, "utf8")
    .replace(/\/\*\*[\s\S]*?\*\//g, "")
    .split("\n")
    // Imports, and the exports of shared chunks, have made-up names that change from build to build.
    .filter(
      (line) => line.trim() !== "" && !/^(?:\/\/|import )/.test(line) && (isEntry || !line.startsWith("export {")),
    )
    .map((line) => (line.startsWith("export {") ? line.replace(/(?<=[{,]) /g, "\n  ") : line.trimEnd()));
  // Sorted, because the bundler's order changes with any import.
  const sorted = lines
    .join("\n")
    .split(/\n(?=\w)/)
    .sort();
  return `// ${isEntry ? file : "shared by both"}\n${sorted.join("\n")}\n`;
}

const shared = readdirSync("dist/library").filter((file) => file.endsWith(".d.ts") && !ENTRIES.includes(file));
const report = [...ENTRIES, ...shared].map(declarations).join("\n");

if (process.argv.includes("--update")) {
  writeFileSync(REPORT, report);
} else if (report !== readFileSync(REPORT, "utf8")) {
  console.error(
    `The public API differs from ${REPORT}. If that is meant, and breaks no program: npm run check:api -- --update`,
  );
  process.exitCode = 1;
}
