import { readFileSync } from "node:fs";
import { resolve } from "node:path";

/** What the first release stored and printed. */
export const RELEASE = resolve("test/fixtures/d1b6386");

export const released = (name) => JSON.parse(readFileSync(`${RELEASE}/${name}`, "utf8"));
